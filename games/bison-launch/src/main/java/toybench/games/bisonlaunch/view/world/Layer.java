package toybench.games.bisonlaunch.view.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.sim.Dice;
import toybench.ui.three.Easing;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.Rgb;

/** An endless row of scenery at one depth. What stands in each slot is a hash of its number. */
final class Layer {
  /** The view's height at which a layer has its own sizes and pace. */
  static final double USUAL_ZOOM = 26;

  /**
   * How a layer lies. Lengths are as they look beside the bison, in metres.
   *
   * @param pace how fast it goes by, as a share of the road's speed
   * @param base how far it stands beyond the road's edge; negative for the near side
   * @param scatter how much higher than that a piece may be
   * @param spacing the width of a slot
   * @param filled the share of slots that have something
   * @param haze how far its colours have faded into the sky's
   */
  record Plan(
      double pace, double base, double scatter, double spacing, double filled, double haze) {}

  /** A node that shows whatever is in a slot, and moves on to another as that leaves the view. */
  private record Stand(MeshView view, Placement placement) {}

  /** Neighbours stand at different depths, so that they overlap cleanly. */
  private static final int RANKS = 4;

  private static final double RANK_DEPTH = 6;

  private final Plan plan;
  private final double z;
  private final List<MeshView> kinds = new ArrayList<>();
  private final List<Stand> stands = new ArrayList<>();
  private final Group node = new Group();
  private final WritableImage mist = new WritableImage(1, 1);
  private final double reach;

  Layer(Plan plan, double z, int variety, Function<Dice, Model> maker) {
    this.plan = plan;
    this.z = z;
    Dice dice = new Dice((long) z);
    double widest = 0;
    for (int kind = 0; kind < variety; kind++) {
      ModelView model = new ModelView(maker.apply(dice));
      MeshView mesh = (MeshView) ((Group) model.node()).getChildren().getFirst();
      ((PhongMaterial) mesh.getMaterial()).setSelfIlluminationMap(mist);
      Bounds bounds = model.pose().bounds();
      widest = Math.max(widest, Math.max(bounds.maxX(), -bounds.minX()));
      kinds.add(mesh);
    }
    reach = 1.2 * widest + plan.spacing();
  }

  Node node() {
    return node;
  }

  void paint(Climate climate) {
    // Chocolate would turn grey under a blue sky, were the air not always a little pink.
    int air = Rgb.mix(Rgb.mix(climate.haze(), climate.sky(), 0.6), 0xFF8FB8, 0.35);
    mist.getPixelWriter().setColor(0, 0, Rgb.colour(Rgb.mix(0, air, plan.haze())));
    Color light = Rgb.colour(Rgb.mix(climate.light(), 0, plan.haze()));
    kinds.forEach(kind -> ((PhongMaterial) kind.getMaterial()).setDiffuseColor(light));
  }

  void draw(Director view) {
    double zoom = view.zoom() / USUAL_ZOOM;
    // As under a real lens that backs away, what is far keeps its size on the screen.
    double scale = plan.pace() > 1 ? Math.max(1, zoom) : Easing.mix(zoom, 1, plan.pace());
    double middle = (view.left() + view.right()) / 2;
    double passed = (view.origin() + middle) * plan.pace();
    double half = view.width() / 2 / scale + reach;
    while (stands.size() < 2 * half / plan.spacing() + 1) {
      MeshView mesh = new MeshView();
      stands.add(new Stand(mesh, new Placement(mesh)));
      node.getChildren().add(mesh);
    }
    long first = (long) Math.ceil((passed - half) / plan.spacing());
    for (long slot = first; slot < first + stands.size(); slot++) {
      Stand stand = stands.get(Math.floorMod(slot, stands.size()));
      Dice dice = new Dice(31 * slot + 1_000_003 * (long) z);
      stand.view().setVisible(dice.chance(plan.filled()));
      if (stand.view().isVisible()) {
        double x = (slot + dice.between(-0.35, 0.35)) * plan.spacing() - passed;
        int rank = Math.floorMod(slot, RANKS);
        double rise = plan.base() + dice.between(0, plan.scatter());
        double y = Math.copySign(Highway.EDGE, plan.base()) + rise * zoom;
        MeshView kind = kinds.get(dice.below(kinds.size()));
        stand.view().setMesh(kind.getMesh());
        stand.view().setMaterial(kind.getMaterial());
        stand
            .placement()
            .at(middle + x * scale, y, z - RANK_DEPTH * rank, 0)
            .scale((float) (scale * dice.between(0.75, 1.2)));
        stand.placement().apply();
      }
    }
  }
}
