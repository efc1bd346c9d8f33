package toybench.games.monsterblock.view.world;

import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Outcome;
import toybench.games.monsterblock.rules.Monster;
import toybench.games.monsterblock.rules.Plane;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.Easing;
import toybench.ui.three.GroundShadow;
import toybench.ui.three.Placement;
import toybench.ui.three.ShadowMask;

/** The monster on screen: where it is between ticks, its pose, and its own silhouette as shadow. */
final class MonsterView {
  private static final int SHADOW_PIXELS = 96;
  private static final double SHADOW_SECONDS = 1.0 / 30;
  private static final double HOP_SECONDS = 0.55;
  private static final double BOW_SECONDS = 0.9;
  private static final double GROWTH_LAG = 0.18;

  /** The speed, in its own heights a second, at which a run clip's feet do not slide. */
  private static final double CLIP_PACE = 1;

  private final Group node = new Group();
  private final Placement placement = new Placement(node);
  private final ShadowMask mask = new ShadowMask(SHADOW_PIXELS, 1);
  private final GroundShadow shadow = new GroundShadow(SHADOW_PIXELS, Paint.SHADOW);
  private final Matrix4f inShadow = new Matrix4f();

  /** These three hold x, heading and z. */
  private final Vector3d last = new Vector3d();

  private final Vector3d current = new Vector3d();
  private final Vector3d drawn = new Vector3d();
  private final Vector3f hand = new Vector3f();
  private final Vector3d carried = new Vector3d();
  private @Nullable Figure figure;
  private TitlePlace titlePlace = new TitlePlace(0, 0, 0);
  private double height = 1;
  private double growth = 1;
  private double lift;
  private double bowing;
  private double sinceShadow;
  private boolean onTitle;
  private boolean seen;
  private boolean footfall;

  /** From 0 where the rules have it to 1 at its place on the title screen. */
  private double posing;

  MonsterView() {
    node.setId("monster");
    shadow.node().setVisible(false);
  }

  Node node() {
    return node;
  }

  Node shadow() {
    return shadow.node();
  }

  double x() {
    return drawn.x;
  }

  double z() {
    return drawn.z;
  }

  /** How far its feet are above the street. */
  double y() {
    return lift;
  }

  double heading() {
    return drawn.y;
  }

  double height() {
    return height;
  }

  /** Where the middle of a held car goes. */
  Vector3dc carried() {
    return carried;
  }

  /** Whether a foot came down in the last frame. */
  boolean footfall() {
    return footfall;
  }

  /** How hard it treads on a thing of some radius, from 0 to 1. */
  double weightOn(double x, double z, double radius) {
    double gap = Plane.length(x - x(), z - z()) - radius;
    return lift > 0.5 ? 0 : 1 - Timing.ease(gap, 0.2 * height, 0.33 * height);
  }

  void setFigure(Figure next) {
    figure = next;
    node.getChildren().setAll(next.view().node());
    shadow.node().setVisible(true);
    sinceShadow = SHADOW_SECONDS;
  }

  void setOnTitle(boolean title) {
    onTitle = title;
  }

  void setTitlePlace(TitlePlace place) {
    titlePlace = place;
  }

  void jumpTo(Monster monster) {
    onTick(monster);
    last.set(current);
    sinceShadow = SHADOW_SECONDS;
  }

  /** Ends its hop and its blows, and takes the stance that the round gives it. */
  void settle(Round round) {
    seen = false;
    if (figure != null) {
      figure.settle(paceIn(round), round.heldCar() != null);
    }
  }

  void onTick(Monster monster) {
    last.set(current);
    current.set(monster.x(), last.y + Plane.turn(last.y, monster.heading()), monster.z());
  }

  void slash() {
    if (figure != null) {
      figure.slash();
    }
  }

  void stomp() {
    if (figure != null) {
      figure.stomp();
    }
  }

  void draw(Round round, double titleGrowth, double betweenTicks, double seconds) {
    boolean running = round.outcome() == Outcome.RUNNING;
    growth += (titleGrowth - growth) * (seen ? Easing.catchUp(seconds, GROWTH_LAG) : 1);
    last.lerp(current, running ? betweenTicks : 1, drawn);
    takeBow(round, seconds);
    hop(round.tuning(), seconds);
    height = round.monster().height() * Easing.mix(1, growth, posing);
    if (figure == null) {
      return;
    }
    double pace = paceIn(round);
    footfall =
        figure.animate(posing > 0 && posing < 1 ? 1 : pace, round.heldCar() != null, seconds);
    figure.fit(placement.at(x(), lift, z(), heading()), height);
    placement.apply();
    // The car rests on the hand, and a little out from the head.
    carried.set(figure.hand(hand).mulPosition(placement.matrix()));
    carried.add(0.3 * Math.cos(heading()), 0.68, -0.3 * Math.sin(heading()));
    castShadow(figure, round.city().layout().city().size() / 2, seconds);
  }

  private double paceIn(Round round) {
    return round.outcome() == Outcome.RUNNING && !onTitle
        ? round.monster().speed() / (CLIP_PACE * height)
        : 0;
  }

  /** Turns to the viewer once the round is over, if its tail has the room. */
  private void takeBow(Round round, double seconds) {
    double room = round.monster().footprint().radius();
    boolean free =
        round.outcome() != Outcome.RUNNING && round.city().nearest(x(), z(), room) == null;
    bowing = free ? Math.min(1, bowing + seconds / BOW_SECONDS) : 0;
    drawn.y += Timing.ease(bowing, 0.3, 1) * turnToViewer(round.tuning().camera(), x(), z());
  }

  /** The turn to a three-quarter view, from a place. */
  private double turnToViewer(Tuning.CameraPlan camera, double x, double z) {
    return Plane.turn(heading(), Math.atan2(camera.x() - x, camera.z() - z) - 0.3);
  }

  /** Leaps between the title screen's place and the rules' one. */
  private void hop(Tuning tuning, double seconds) {
    posing = Easing.toward(posing, onTitle ? 1 : 0, seen ? seconds / HOP_SECONDS : 1);
    seen = true;
    double x = titlePlace.x();
    double z = titlePlace.z();

    drawn.set(
        Easing.mix(x(), x, posing),
        heading() + posing * turnToViewer(tuning.camera(), x, z),
        Easing.mix(z(), z, posing));
    lift = 12 * posing * (1 - posing) + posing * titlePlace.y();
  }

  private void castShadow(Figure shown, double edge, double seconds) {
    double x = x() + Sun.reachX(height / 2);
    double z = z() + Sun.reachZ(height / 2);
    shadow.node().setTranslateX(x);
    shadow.node().setTranslateZ(z);
    sinceShadow += seconds;
    // A hair under, so that two frames at 60 a second always count as enough.
    if (sinceShadow < 0.98 * SHADOW_SECONDS) {
      return;
    }
    sinceShadow = 0;
    inShadow.set(placement.matrix()).translateLocal((float) -x, 0, (float) -z);
    mask.clear(1.9 * height);
    Sun.shade(mask, shown.view(), inShadow, 0.5);
    shadow.show(mask, x, z, edge);
  }
}
