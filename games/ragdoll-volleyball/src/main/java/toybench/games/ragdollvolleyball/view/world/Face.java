package toybench.games.ragdollvolleyball.view.world;

import java.util.EnumMap;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4fc;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Placement;

/** What is on an athlete's head: her expression, eyes that follow the ball, and swinging hair. */
final class Face {
  private static final double WINCE_SECONDS = 0.35;
  private static final double BLINK_EVERY = 3.1;
  private static final double BLINK_SECONDS = 0.1;
  private static final double GLANCE_RADIANS = 0.1;

  private final Map<Mood, Node> expressions = new EnumMap<>(Mood.class);
  private final Node eyes;
  private final Node pupils;
  private final Placement features;
  private final Placement lids;
  private final Placement glance;
  private final Outlined hair;
  private final Outlined hairTip;
  private final Vector3fc hairRoot;
  private final Vector3fc hairMiddle;
  private final Swing hairSwing;
  private final Swing tipSwing;
  private final Vector3f point = new Vector3f();
  private Mood mood = Mood.KEEN;
  private double wincing;
  private double clock;

  Face(Parts parts, Side side, Layers layers) {
    eyes = parts.part("eyes");
    pupils = parts.part("pupils");
    Group both = new Group(eyes, pupils);
    Group all = new Group(both);
    for (Mood each : Mood.values()) {
      expressions.put(each, parts.part("face." + each));
    }
    all.getChildren().addAll(expressions.values());
    layers.solids.getChildren().add(all);
    features = new Placement(all);
    lids = new Placement(both);
    glance = new Placement(pupils);
    hair = new Outlined(parts, "hair", layers);
    hairTip = new Outlined(parts, "hair.tip", layers);
    hairRoot = parts.offset("hair");
    hairMiddle = parts.offset("hair.tip");
    hairSwing = new Swing(hairMiddle, 0.55);
    tipSwing = new Swing(parts.offset("hair.end"), 1.7);
    clock = side == Side.LEFT ? 0.5 : 1.8;
  }

  Mood mood() {
    return mood;
  }

  void wince() {
    wincing = WINCE_SECONDS;
  }

  void settle() {
    wincing = 0;
    hairSwing.settle();
    tipSwing.settle();
  }

  /**
   * Draws her face on a head.
   *
   * @param angle the head's, on the plane of play
   * @param gaze the way to the ball in the head's own axes, of length 1 at most
   */
  void draw(Matrix4fc head, double angle, Vector2d gaze, Mood felt, double seconds) {
    clock += seconds;
    wincing -= seconds;
    mood = wincing > 0 ? Mood.WINCE : felt;
    expressions.forEach((each, node) -> node.setVisible(each == mood));
    boolean blinking = clock % BLINK_EVERY < BLINK_SECONDS;
    eyes.setVisible(mood.eyesOpen());
    pupils.setVisible(mood.eyesOpen());
    features.matrix().set(head);
    features.apply();
    lids.matrix().scaling(1, blinking ? 0.2f : 1, 1);
    lids.apply();
    glance
        .matrix()
        .rotationY((float) (GLANCE_RADIANS * gaze.x))
        .rotateX((float) (-GLANCE_RADIANS * gaze.y));
    glance.apply();
    double turned = swing(hair, hairSwing, head.transformPosition(hairRoot, point), angle, seconds);
    swing(hairTip, tipSwing, hair.matrix().transformPosition(hairMiddle, point), turned, seconds);
  }

  private static double swing(
      Outlined lock, Swing swing, Vector3fc root, double angle, double seconds) {
    double turned = angle + swing.follow(root.x(), root.y(), angle, seconds);
    lock.matrix().translation(root).rotateZ((float) turned);
    lock.apply();
    return turned;
  }
}
