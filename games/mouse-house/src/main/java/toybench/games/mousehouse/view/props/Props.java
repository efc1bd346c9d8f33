package toybench.games.mousehouse.view.props;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.engine.sim.Vec3;
import toybench.games.mousehouse.rules.spec.Build;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/** Makes the models of pieces and rooms, and keeps the latest. Use one from one thread. */
public final class Props {
  /** The colour behind a room, as RGB. */
  public static final int SKY = 0x5FD8EC;

  private record Look(Kind kind, Vec3 size, Piece.@Nullable Paint paint) {}

  private final SequencedMap<Record, Model> models = new LinkedHashMap<>();

  /** A piece at its size, standing on the origin and not turned. */
  public Model of(Piece piece) {
    Vec3 size = piece.placing().size();
    return kept(
        new Look(piece.kind(), size, piece.paint()),
        () -> {
          ModelBuilder model = new ModelBuilder();
          Build build = piece.kind().build() == Build.NONE ? Build.BLOCK : piece.kind().build();
          for (Build.Part part : build.parts(size)) {
            Vec3 s = part.size();
            model.add(
                0xE23B32,
                (part.round()
                        ? Shapes.cylinder(s.x() / 2, s.y(), 16)
                        : Shapes.box(s.x(), s.y(), s.z()))
                    .at(part.at().x(), part.at().y() + s.y() / 2, part.at().z()));
          }
          return model.build();
        });
  }

  /** A mousetrap that has snapped. */
  public Model shut(Piece trap) {
    return of(trap);
  }

  /** The floor and then the walls, in the world's space. Walls are seen only from within. */
  public List<Model> room(CourseSpec course) {
    CourseSpec.Room room = course.room();
    return List.of(
        kept(
            room,
            () ->
                new ModelBuilder()
                    .add(0xFFF3DC, Shapes.box(room.width(), 1, room.depth()).at(0, -0.5, 0))
                    .build()));
  }

  private Model kept(Record key, Supplier<Model> maker) {
    return models.computeIfAbsent(key, _ -> maker.get());
  }
}
