package toybench.editors.scene.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import toybench.editors.scene.edit.Axis;
import toybench.editors.scene.edit.Boxes;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;
import toybench.ui.three.ModelView;

/** A level's ground and walls. A wall that stands between the camera and the level is left out. */
final class Backdrop {
  private record Piece(Model model, Bounds box, Node node) {}

  private final Group node = new Group();
  private List<Piece> pieces = List.of();

  /** Whether a model rises from the side of some bounds that an eye is outside of. */
  static boolean inTheWay(Bounds box, Placing bounds, Vec3 eye) {
    Vec3 least = new Vec3(box.minX(), box.minY(), box.minZ()).minus(Boxes.middle(bounds));
    Vec3 most = new Vec3(box.maxX(), box.maxY(), box.maxZ()).minus(Boxes.middle(bounds));
    Vec3 from = eye.minus(Boxes.middle(bounds));
    return Stream.of(Axis.values())
        .anyMatch(axis -> {
          double half = axis.of(bounds.size()) / 2;
          return (axis.of(from) > half && axis.of(least) > half / 2)
              || (axis != Axis.Y && axis.of(from) < -half && axis.of(most) < -half / 2);
        });
  }

  Node node() {
    return node;
  }

  void show(List<Model> models) {
    if (!models.equals(pieces.stream().map(Piece::model).toList())) {
      pieces =
          models.stream()
              .map(model -> new Piece(model, new Pose(model).bounds(), new ModelView(model).node()))
              .toList();
      node.getChildren().setAll(pieces.stream().map(Piece::node).toList());
    }
  }

  void seenFrom(Vec3 eye, Placing bounds) {
    pieces.forEach(piece -> piece.node().setVisible(!inTheWay(piece.box(), bounds, eye)));
  }
}
