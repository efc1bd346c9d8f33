package toybench.games.bisonlaunch.view.world;

import java.util.Arrays;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Vector2d;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.kit.Timing;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Gauge;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.Spring;
import toybench.ui.three.Stamps;

/** The bison and his gear: between two ticks, spinning, in the pose for what he does. */
final class BisonView {
  /** The model's clips. */
  private enum Stance {
    IDLE,
    FLY,
    DIVE,
    SCRAPE,
    REST
  }

  private static final List<Stance> STANCES = List.of(Stance.values());

  /** How far he leans back into the ropes before a launch. */
  private static final double PULL = 2.2;

  private static final double RING_EDGE = 5;

  private final ModelView body = new ModelView(Baked.model("bison"));
  private final Copies rocket = Baked.copies("rocket");
  private final Copies glider = Baked.copies("glider");
  private final Group node = new Group(body.node(), rocket.node(), glider.node());
  private final Placement placement = new Placement(node);
  private final Model model = body.pose().model();
  private final List<Clip> clips =
      STANCES.stream().map(stance -> model.clip(stance.name()).orElseThrow()).toList();
  private final int back = model.nodes().stream().map(ModelNode::name).toList().indexOf("back");
  private final double[] weights = new double[STANCES.size()];
  private final Spring squash = new Spring();
  private final Vector2d before = new Vector2d();
  private final Vector2d after = new Vector2d();
  private final Vector2d place = new Vector2d();
  private double turn;
  private double pull;
  private double clock;

  Node node() {
    return node;
  }

  /** His middle in metres from the ring and the ground, as of the last {@link #move}. */
  Vector2d place() {
    return place;
  }

  /** How far behind that place he is drawn, as he stretches the ropes. */
  double pull() {
    return pull;
  }

  /** Puts him where he is, with no motion between. */
  void jumpTo(Flight flight) {
    before.set(after.set(flight.bison().x(), flight.bison().y()));
    turn = 0;
    pull = 0;
    squash.settle();
    Arrays.fill(weights, 0);
    weights[stanceOf(flight).ordinal()] = 1;
  }

  /** False if ticks have been run that it was not told of. */
  boolean isAt(Bison bison) {
    return after.equals(bison.x(), bison.y());
  }

  void onTick(Bison bison) {
    before.set(after);
    after.set(bison.x(), bison.y());
  }

  void squash(double strength) {
    squash.kick(strength);
  }

  void move(double betweenTicks) {
    before.lerp(after, betweenTicks, place);
    // The rules have no ring, so a slam straight after the launch would sink him into its mat.
    double offTheMat = Timing.ease(place.x, RING_EDGE, RING_EDGE + Bison.RADIUS);
    place.y = Math.max(place.y, Bison.RING_HEIGHT * (1 - offTheMat));
  }

  void draw(Flight flight, Director view, Stamps stamps, double seconds) {
    Stance stance = stanceOf(flight);
    clock += seconds;
    if (stance == Stance.FLY) {
      turn -= seconds * Math.min(11, 2.5 + 0.15 * flight.bison().speed());
    } else {
      turn *= 1 - Easing.catchUp(seconds, stance == Stance.DIVE ? 0.02 : 0.05);
    }
    turn = Math.IEEEremainder(turn, 2 * Math.PI);
    boolean drawing = view.shot() == Director.Shot.AIM;
    double strain = PULL * (1 - 0.35 * Math.abs(flight.gauge().angle()) / Gauge.FAR_END);
    pull = Easing.mix(pull, drawing ? strain : 0, Easing.catchUp(seconds, drawing ? 0.12 : 0.04));
    squash.advance(0, seconds);
    pose(stance, seconds);
    wear(rocket, true);
    wear(glider, flight.gear().glide() > 1);
    // He grows a little as the view pulls out, so that a small screen does not lose him.
    double size = 1 + 0.42 * Timing.ease(view.height(), 14, 40);
    double tall = 1 - 0.45 * squash.give() + 0.18 * weights[Stance.DIVE.ordinal()];
    float girth = (float) (size / Math.sqrt(tall));
    placement
        .at(-pull, Math.max(place.y, size * Bison.RADIUS), 0, 0)
        .scale(girth, (float) (size * tall), girth)
        .rotateZ((float) (turn + 0.12 * pull));
    placement.apply();
    // He is as brown as the mountains, so he flies in a pool of light.
    double aura = 2.8 * size * (weights[Stance.FLY.ordinal()] + weights[Stance.DIVE.ordinal()]);
    stamps.upright(
        Sheet.AURA, 0, place.y - 4 * Director.TO_VIEWER.y(), -4 * Director.TO_VIEWER.z(), aura, 0);
  }

  private static Stance stanceOf(Flight flight) {
    Bison bison = flight.bison();
    return switch (flight.stage()) {
      case AIMING -> Stance.IDLE;
      case STOPPED -> Stance.REST;
      case FLYING -> bison.diving() ? Stance.DIVE : bison.scraping() ? Stance.SCRAPE : Stance.FLY;
    };
  }

  private void wear(Copies gear, boolean worn) {
    if (worn) {
      gear.place(0, 0, 0, 0).set(body.pose().world(back));
    }
    gear.finish();
  }

  private void pose(Stance wanted, double seconds) {
    double eased = Easing.catchUp(seconds, wanted == Stance.DIVE ? 0.02 : 0.07);
    double total = 0;
    body.pose().reset();
    for (int index = 0; index < weights.length; index++) {
      weights[index] = Easing.mix(weights[index], STANCES.get(index) == wanted ? 1 : 0, eased);
      if (weights[index] > 0.01) {
        Clip clip = clips.get(index);
        total += weights[index];
        body.pose().blend(clip, (float) (clock % clip.seconds()), (float) (weights[index] / total));
      }
    }
    body.refresh();
  }
}
