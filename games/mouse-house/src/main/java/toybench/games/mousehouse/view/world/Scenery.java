package toybench.games.mousehouse.view.world;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import toybench.engine.model.Model;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.games.mousehouse.view.props.Props;
import toybench.ui.three.Assembly;
import toybench.ui.three.ModelView;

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

  private final Props props;
  private final Group room = new Group();
  private final Group furniture = new Group();
  private List<Model> roomModels = List.of();
  private Map<List<Piece>, Node> blocks = Map.of();

  Scenery(Props props) {
    this.props = props;
  }

  List<Node> nodes() {
    return List.of(room, furniture);
  }

  void show(CourseSpec course) {
    List<Model> models = props.room(course);
    if (!models.equals(roomModels)) {
      roomModels = models;
      room.getChildren().setAll(models.stream().map(model -> new ModelView(model).node()).toList());
    }
    Map<List<Piece>, Node> kept = new LinkedHashMap<>();
    course.pieces().stream()
        .filter(piece -> !Fixtures.moves(piece.kind()))
        .collect(Collectors.groupingBy(Block::of, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(pieces -> {
          Node built = blocks.get(pieces);
          kept.put(pieces, built == null ? merged(pieces) : built);
        });
    blocks = kept;
    furniture.getChildren().setAll(kept.values());
  }

  private Node merged(List<Piece> pieces) {
    Assembly assembly = new Assembly();
    for (Piece piece : pieces) {
      Piece.Point at = piece.at();
      assembly.add(
          props.of(piece),
          new Matrix4f()
              .translation((float) at.x(), (float) at.y(), (float) at.z())
              .rotateY((float) Math.toRadians(piece.placing().turn())));
    }
    return new ModelView(Atlas.of(assembly.model())).node();
  }
}
