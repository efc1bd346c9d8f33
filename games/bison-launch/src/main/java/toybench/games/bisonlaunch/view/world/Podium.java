package toybench.games.bisonlaunch.view.world;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Clip;
import toybench.engine.model.ModelNode;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.Turntable;

/** The bison over a turning stand, in the gear and the pose that an upgrade is for. */
public final class Podium {
  private static final Turntable.Finish FINISH =
      new Turntable.Finish(0x35E6D0, 0xFFF3D6, 0xFF4FA3, 0xFFF3D6);
  private static final double RADIUS = 1.65 * Bison.RADIUS;
  private static final double HOVER = 1.5 * Bison.RADIUS;
  private static final double BOUNCE = 1.1 * Bison.RADIUS;

  private final Turntable table = new Turntable(FINISH);
  private final ModelView body = new ModelView(Baked.model("bison"));
  private final Node glider = new ModelView(Baked.model("glider")).node();
  private final Group gear = new Group(new ModelView(Baked.model("rocket")).node(), glider);
  private final Group bison = new Group(body.node(), gear);
  private final Placement gearPlace = new Placement(gear);
  private final Placement place = new Placement(bison);
  private final int back =
      body.pose().model().nodes().stream().map(ModelNode::name).toList().indexOf("back");
  private UpgradeSpec.@Nullable Effect effect;
  private double clock;

  public Podium() {
    glider.setId("glider");
  }

  public Region node() {
    return table.node();
  }

  public void show(UpgradeSpec.Effect wanted) {
    if (wanted != effect) {
      effect = wanted;
      glider.setVisible(wanted == UpgradeSpec.Effect.GLIDE);
      pose(wanted);
      table.display(bison, RADIUS, HOVER + BOUNCE + Bison.RADIUS);
      table.faceFront();
    }
  }

  public void clear() {
    effect = null;
    table.clear();
  }

  public void frame(double seconds, boolean reducedMotion) {
    if (effect != null) {
      clock += reducedMotion ? 0 : seconds;
      pose(effect);
      table.frame(seconds, reducedMotion);
    }
  }

  private void pose(UpgradeSpec.Effect shown) {
    boolean slamming = shown == UpgradeSpec.Effect.SLAM;
    double arc = Math.sin(2.2 * clock);
    boolean falling = arc * Math.cos(2.2 * clock) < 0;
    Clip clip = body.pose().model().clip(slamming && falling ? "dive" : "fly").orElseThrow();
    body.pose().reset();
    body.pose().blend(clip, (float) (clock % clip.seconds()), 1);
    body.refresh();
    gearPlace.matrix().set(body.pose().world(back));
    gearPlace.apply();
    double height = slamming ? 1.1 * Bison.RADIUS + BOUNCE * Math.abs(arc) : HOVER + 0.1 * arc;
    // He flies along +X, and is turned to show his mask.
    place.at(0, height, 0, -1.1).rotateZ((float) (shown == UpgradeSpec.Effect.SPEED ? 0.3 : 0));
    place.apply();
  }
}
