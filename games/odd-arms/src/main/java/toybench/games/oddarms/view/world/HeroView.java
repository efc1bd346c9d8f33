package toybench.games.oddarms.view.world;

import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Outcome;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Hero;
import toybench.ui.three.Easing;
import toybench.ui.three.Spring;

/** The hero: on the turntable, in the fight, leaping between them, and at the end. */
final class HeroView {
  private static final double TURN_LAG = 0.06;
  private static final double USUAL_HEIGHT = 3;
  private static final double BLINK_SECONDS = 0.28;
  private static final double CHEER_SECONDS = 0.7;
  private static final double FALLEN_HEADING = 0.9;
  private static final double LONG_AGO = 60;

  /** The factor on its size in a fight, which keeps it from being lost among larger enemies. */
  private static final double PROMINENCE = 1.15;

  private final Group node = new Group();
  private final Spring squash = new Spring();
  private final Pop pop = new Pop();
  private @Nullable Figure figure;
  private double x;
  private double z;
  private double heading;
  private double lunge;
  private double sinceHurt = LONG_AGO;
  private double sinceEnd;

  HeroView() {
    node.setId("hero");
  }

  Node node() {
    return node;
  }

  /** Where it is in the fight, even while it is shown on the turntable. */
  double x() {
    return x;
  }

  double z() {
    return z;
  }

  double heading() {
    return heading;
  }

  double height() {
    return PROMINENCE * (figure == null ? USUAL_HEIGHT : figure.bounds().height());
  }

  /** What a close-up must hold: its height, or more if it is long and low. */
  double size() {
    return PROMINENCE * (figure == null ? USUAL_HEIGHT : sizeOf(figure.bounds()));
  }

  /** Says whether the model is a new one. */
  boolean setModel(@Nullable Model model) {
    if (figure == null ? model == null : figure.shows(model)) {
      return false;
    }
    figure = model == null ? null : new Figure(model);
    node.getChildren().clear();
    if (figure != null) {
      node.getChildren().add(figure.node());
    }
    pop.start();
    return true;
  }

  void jumpTo(Fight fight) {
    heading = wantedHeading(fight);
    lunge = fight.hero().dashing() ? 1 : 0;
    squash.settle();
    sinceEnd = fight.outcome() == Outcome.RUNNING ? 0 : LONG_AGO;
    sinceHurt = LONG_AGO;
  }

  void hurt() {
    squash.kick(7);
    sinceHurt = 0;
  }

  void stretch() {
    squash.kick(-5);
  }

  void move(Fight fight, double betweenTicks, double seconds) {
    Hero hero = fight.hero();
    boolean running = fight.outcome() == Outcome.RUNNING;
    x = hero.x(betweenTicks);
    z = hero.z(betweenTicks);
    heading +=
        Math.IEEEremainder(wantedHeading(fight) - heading, 2 * Math.PI)
            * Easing.catchUp(seconds, running ? TURN_LAG : 3 * TURN_LAG);
    lunge += ((running && hero.dashing() ? 1 : 0) - lunge) * Easing.catchUp(seconds, 0.04);
    sinceHurt += seconds;
    sinceEnd += running ? 0 : seconds;
    squash.advance(0, seconds);
  }

  void draw(Fight fight, Turntable table, Brushes brushes, boolean still, double seconds) {
    double size = pop.advance(still ? 0 : seconds);
    if (figure == null) {
      return;
    }
    Hero hero = fight.hero();
    double staged = table.presence();
    boolean fighting = fight.outcome() == Outcome.RUNNING && staged < 1;
    double speed = Math.hypot(hero.velocityX(), hero.velocityZ());
    boolean fallen = fight.outcome() == Outcome.LOST && staged == 0;
    figure.animate(fighting ? speed / hero.speed() : 0, fallen && sinceEnd > 0.5 ? 0 : seconds);
    figure.setFlashing(
        fighting && hero.reeling() && (still || sinceHurt % BLINK_SECONDS < BLINK_SECONDS / 2));

    double enlarged = Turntable.HERO_HEIGHT / sizeOf(figure.bounds());
    double turn = Math.IEEEremainder(table.heading() - heading, 2 * Math.PI);
    Matrix4f matrix =
        figure
            .placement()
            .at(
                Easing.mix(x, Turntable.X, staged),
                staged * (Turntable.DECK + 14 * (1 - staged)),
                Easing.mix(z, Turntable.Z, staged),
                0);
    float leaning = (float) ((1 - staged) * (1 - Timing.ease(sinceEnd, 0, 0.3)));
    matrix.rotateX(-figure.stance().lean() * leaning).rotateY((float) (heading + staged * turn));
    matrix.scale((float) (size * Easing.mix(PROMINENCE, enlarged, staged)));
    if (staged == 0) {
      double lift = act(fight.outcome(), matrix, figure, still);
      brushes.shadow(x, z, fallen ? 1.5 : 1.05, lift);
    }
    float give = (float) (0.6 * squash.give());
    matrix.scale(1 + give / 2, 1 - give, 1 + give / 2);
    figure.bob(matrix);
    figure.placement().apply();
    if (fallen) {
      seeStars(brushes, figure.stance(), still ? 0 : sinceEnd);
    }
  }

  /**
   * Leans into a dash, jumps for joy or falls flat, and gives the height that this leaves it at.
   */
  private double act(Outcome outcome, Matrix4f matrix, Figure actor, boolean still) {
    Bounds box = actor.bounds();
    if (outcome == Outcome.RUNNING) {
      matrix.rotateX((float) (0.5 * lunge));
      return 0;
    }
    if (outcome == Outcome.LOST) {
      float fallen = (float) (1 - Math.abs(Easing.ring(sinceEnd, 0.9, 0.3)));
      actor.stance().fell(matrix, box, fallen);
      return 0;
    }
    double leap = still ? 0 : Timing.wave(sinceEnd, 2 * CHEER_SECONDS);
    double lift = 0.3 * box.height() * Math.abs(leap);
    float stretch = still ? 0 : (float) (0.16 * (Math.sqrt(Math.abs(leap)) - 0.7));
    matrix
        .translate(0, (float) lift, 0)
        .rotateY((float) (0.35 * leap))
        .rotateZ((float) (0.14 * leap))
        .scale(1 - stretch / 2, 1 + stretch, 1 - stretch / 2);
    return lift;
  }

  private void seeStars(Brushes brushes, Stance stance, double time) {
    double reach = 0.25 * size() * stance.headward();
    for (int star = 0; star < 4; star++) {
      double angle = 2.4 * time + star * Math.PI / 2;
      brushes
          .air()
          .upright(
              Stamp.GOLD_STAR.cell(),
              x + reach * Math.sin(heading) + Math.sin(angle),
              0.78 * height(),
              z + reach * Math.cos(heading) + Math.cos(angle),
              0.3 * Timing.ease(sinceEnd, 0.4, 0.8),
              angle);
    }
  }

  private static double sizeOf(Bounds box) {
    return Math.max(box.height(), 0.75 * Math.max(box.width(), box.depth()));
  }

  private static double wantedHeading(Fight fight) {
    if (fight.outcome() == Outcome.RUNNING) {
      return Math.atan2(fight.hero().facingX(), fight.hero().facingZ());
    }
    return fight.outcome() == Outcome.LOST ? FALLEN_HEADING : 0;
  }
}
