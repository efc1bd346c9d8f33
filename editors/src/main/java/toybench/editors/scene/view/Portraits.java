package toybench.editors.scene.view;

import javafx.scene.image.Image;
import org.joml.Matrix4f;
import toybench.editors.scene.edit.Boxes;
import toybench.engine.content.Content;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.scene.Item;
import toybench.engine.scene.Placing;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;
import toybench.ui.game.SceneArt;
import toybench.ui.three.Assembly;
import toybench.ui.three.ModelPicture;
import toybench.ui.three.ModelView;
import toybench.ui.three.Rgb;

/** Small pictures of an item or of a whole level, drawn from the game's own models. */
public final class Portraits {
  private static final double YAW = 28;
  private static final double ITEM_PITCH = 24;
  private static final double LEVEL_PITCH = 32;

  private Portraits() {}

  /** On the JavaFX thread. */
  public static Image ofItem(Model figure, int side) {
    return new ModelPicture(side, side, YAW, ITEM_PITCH).render(new ModelView(figure));
  }

  /** A level as one model, without the walls that would hide it. Any thread may make this. */
  public static Model assemble(SceneLevel level, SceneArt art, Content content) {
    Placing bounds = level.format().bounds(content, level);
    Vec3 eye =
        Boxes.middle(bounds).plus(new Vec3(0, 1, 1).turned(YAW).times(10 * bounds.size().length()));
    Assembly whole = new Assembly();
    for (Model model : art.backdrop(level)) {
      Bounds box = new Pose(model).bounds();
      // Land that runs to the horizon would leave the level a speck in its picture.
      if (!Backdrop.inTheWay(box, bounds, eye) && box.width() < 2 * bounds.size().length()) {
        whole.add(model);
      }
    }
    for (Item item : level.items()) {
      Placing placing = level.format().placing(content, item);
      Vec3 at = placing.at();
      whole.add(
          art.figure(level, item),
          new Matrix4f()
              .translation((float) at.x(), (float) at.y(), (float) at.z())
              .rotateY((float) Math.toRadians(placing.turn())));
    }
    return whole.model();
  }

  /** On the JavaFX thread. */
  public static Image ofLevel(Model assembled, int sky, int width, int height) {
    return new ModelPicture(width, height, YAW, LEVEL_PITCH, Rgb.colour(sky))
        .render(new ModelView(assembled));
  }
}
