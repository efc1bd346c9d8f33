package toybench.games.mousehouse.view.props;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Model;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/**
 * Makes the models of pieces and rooms. Equal things give the same instance, for as long as they
 * are among the latest asked for. Use one from one thread.
 */
public final class Props {
  /** The colour behind a room, as RGB. */
  public static final int SKY = 0x5FD8EC;

  /** Above what a course needs. Dragging a size in the editor asks for a new model each step. */
  private static final int USUAL_CAPACITY = 400_000;

  private record Look(Kind kind, Vec3 size, Piece.@Nullable Paint paint, boolean shut) {}

  /** The least lately used come first. */
  private final SequencedMap<Record, Model> models = new LinkedHashMap<>(16, 0.75f, true);

  private final int capacity;
  private int trianglesKept;

  public Props() {
    this(USUAL_CAPACITY);
  }

  /** Keeps models of up to this many triangles in all. */
  Props(int capacity) {
    this.capacity = capacity;
  }

  /** A piece at its size, standing on the origin and not turned. */
  public Model of(Piece piece) {
    Look look = new Look(piece.kind(), piece.placing().size(), piece.paint(), false);
    return kept(look, () -> Design.of(look.kind()).make(look.size(), look.paint()));
  }

  /** A mousetrap that has snapped. */
  public Model shut(Piece trap) {
    Look look = new Look(Kind.TRAP, trap.placing().size(), trap.paint(), true);
    return kept(look, () -> Design.SHUT_TRAP.make(look.size(), look.paint()));
  }

  /** The floor and then the walls, in the world's space. Walls are seen only from within. */
  public List<Model> room(CourseSpec course) {
    Walls walls = Walls.of(course);
    return List.of(kept(course.room(), () -> Floors.of(course.room())), kept(walls, walls::model));
  }

  private Model kept(Record key, Supplier<Model> maker) {
    Model model = models.get(key);
    if (model == null) {
      model = maker.get();
      models.put(key, model);
      trianglesKept += model.triangleCount();
      while (trianglesKept > capacity) {
        trianglesKept -= models.pollFirstEntry().getValue().triangleCount();
      }
    }
    return model;
  }
}
