package toybench.games.mousehouse.view.world;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import toybench.engine.model.Model;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.games.mousehouse.view.props.Props;
import toybench.ui.three.Assembly;
import toybench.ui.three.LightRig;
import toybench.ui.three.ModelView;
import toybench.ui.three.Prelit;
import toybench.ui.three.Unlit;

/**
 * What stands still: the room, and its furniture merged block by block. A change rebuilds only the
 * blocks that it touches, and those out of sight are not drawn.
 */
final class Scenery {
  private static final double BLOCK = 36;

  private record Block(long column, long row) {
    static Block of(Piece piece) {
      return new Block(Math.round(piece.at().x() / BLOCK), Math.round(piece.at().z() / BLOCK));
    }
  }

  /** A model on screen, as the two halves of its {@link Prelit}. */
  private record Halves(Node painted, Node rest) {}

  private final Props props;
  private final LightRig lights;
  private final Group lit = new Group();
  private final Group painted;
  private List<Model> roomModels = List.of();
  private List<Halves> room = List.of();
  private Map<List<Piece>, Halves> blocks = Map.of();

  Scenery(Props props, LightRig lights, Unlit unlit) {
    this.props = props;
    this.lights = lights;
    painted = unlit.group();
  }

  List<Node> nodes() {
    return List.of(painted, lit);
  }

  void show(CourseSpec course) {
    List<Model> models = props.room(course);
    if (!models.equals(roomModels)) {
      roomModels = models;
      room = models.stream().map(this::halves).toList();
    }
    Map<List<Piece>, Halves> kept = new LinkedHashMap<>();
    course.pieces().stream()
        .filter(piece -> !Fixtures.moves(piece.kind()))
        .collect(Collectors.groupingBy(Block::of, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(pieces -> {
          Halves built = blocks.get(pieces);
          kept.put(pieces, built == null ? merged(pieces) : built);
        });
    blocks = kept;
    // The room comes last, so that what the furniture hides of it is never painted.
    List<Halves> all = Stream.concat(kept.values().stream(), room.stream()).toList();
    painted.getChildren().setAll(all.stream().map(Halves::painted).toList());
    lit.getChildren().setAll(all.stream().map(Halves::rest).toList());
  }

  private Halves halves(Model model) {
    Prelit split = Prelit.of(model, lights);
    return new Halves(new ModelView(split.painted()).node(), new ModelView(split.rest()).node());
  }

  private Halves merged(List<Piece> pieces) {
    Assembly assembly = new Assembly();
    for (Piece piece : pieces) {
      Piece.Point at = piece.at();
      assembly.add(
          props.of(piece),
          new Matrix4f()
              .translation((float) at.x(), (float) at.y(), (float) at.z())
              .rotateY((float) Math.toRadians(piece.placing().turn())));
    }
    return halves(Atlas.of(assembly.model()));
  }
}
