package toybench.games.ragdollvolleyball.view.world;

import java.util.List;
import toybench.games.ragdollvolleyball.rules.Happening;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.rules.Surface;
import toybench.ui.three.Lens;

/** All that is drawn of a match, and how it answers what happens. */
final class Cast {
  /** A moment of the finale at which both athletes are on the floor. */
  private static final double RESTING = 2.2;

  private final Gym gym;
  private final AthleteView left;
  private final AthleteView right;
  private final BallView ball;
  private final NetView net;
  private final FloorMarks floor;
  private final Effects effects;
  private final Tether leftTether = new Tether(Side.LEFT);
  private final Tether rightTether = new Tether(Side.RIGHT);
  private final Pen behind;
  private final Pen over;
  private boolean calm;
  private boolean colliders;
  private double ended;

  Cast(Layers layers, Lens lens) {
    gym = new Gym(layers);
    floor = new FloorMarks(lens, layers);
    behind = new Pen(256, lens, layers.marks);
    left = new AthleteView(Side.LEFT, layers);
    right = new AthleteView(Side.RIGHT, layers);
    ball = new BallView(layers);
    net = new NetView(layers);
    effects = new Effects(layers);
    over = new Pen(2048, lens, layers.signals);
  }

  AthleteView athlete(Side side) {
    return side == Side.LEFT ? left : right;
  }

  NetView net() {
    return net;
  }

  void setCalm(boolean wanted) {
    calm = wanted;
    effects.setCalm(wanted);
  }

  void setShowColliders(boolean wanted) {
    colliders = wanted;
  }

  /** Cuts to another match, leaving nothing of the last. */
  void begin(Match match) {
    gym.show(match.halfWidth());
    net.show(match.net());
    for (Side side : Side.values()) {
      athlete(side).face().settle();
      gym.crowd(side).cheer(0);
    }
    ended = 0;
    ball.forget();
    floor.clear();
    effects.clear();
  }

  void settle() {
    ball.settle();
    leftTether.settle();
    rightTether.settle();
  }

  void onTick(Match match) {
    ball.onTick(match.ball());
    List<Happening> happenings = match.happenings();
    for (int i = 0; i < happenings.size(); i++) {
      react(happenings.get(i), match);
    }
  }

  /** A match that is only {@code exhibited} has no springs or countdown, and never stops. */
  void draw(Match match, Sight sight, boolean exhibited, double blend, double seconds) {
    boolean played = !exhibited && match.phase() != Phase.OVER;
    if (!exhibited && !played) {
      ended = calm ? RESTING : ended + seconds;
    }
    gym.draw(sight, calm, seconds);
    ball.draw(match.ball(), behind, blend, ended, seconds);
    left.draw(match, blend, ended, seconds);
    right.draw(match, blend, ended, seconds);
    net.draw(match.net(), left.stance(), right.stance(), blend, seconds);
    floor.draw(match, left.stance(), right.stance(), blend, seconds);
    effects.draw(match.halfWidth(), seconds);
    leftTether.draw(match, played, behind, over, blend, seconds);
    rightTether.draw(match, played && match.rival() == Rival.HUMAN, behind, over, blend, seconds);
    if (played && match.phase() == Phase.SERVE) {
      countDown(match, blend);
    }
    if (colliders) {
      Colliders.draw(match, over, blend);
    }
    behind.finish();
    over.finish();
  }

  /** A ring round the hanging ball, which runs out as it is about to drop. */
  private void countDown(Match match, double blend) {
    Piece hanging = match.ball().piece();
    double share = 1 - match.phaseSeconds() / match.tuning().serve().drop();
    double radius = match.ball().radius() + 0.14;
    behind.ink(Paint.WHITE, 0.75).ring(hanging.x(blend), hanging.y(blend), radius, 0.11);
    behind
        .ink(Teams.rgb(match.server()), 1)
        .gauge(hanging.x(blend), hanging.y(blend), radius, 0.07, Math.max(0, share));
  }

  private void react(Happening happening, Match match) {
    switch (happening) {
      case Happening.Hit hit -> {
        ball.strike(match.ball(), hit.x(), hit.y(), hit.strength());
        effects.hit(hit.side(), hit.x(), hit.y(), hit.strength());
        if (hit.limb() == Limb.HEAD || hit.limb() == Limb.TORSO) {
          athlete(hit.side()).face().wince();
        }
      }
      case Happening.Thump thump -> {
        effects.puff(thump.x(), thump.y(), thump.strength() / 2);
        if (thump.limb() == Limb.HEAD || thump.limb() == Limb.TORSO) {
          athlete(thump.side()).face().wince();
        }
      }
      case Happening.Bounce bounce -> {
        ball.strike(match.ball(), bounce.x(), bounce.y(), bounce.strength());
        if (bounce.surface() == Surface.NET) {
          double way = Math.signum(bounce.x() - match.ball().piece().x(0));
          // By the root, so that a soft ball shows too.
          net.strike(bounce.y(), way * Math.sqrt(bounce.strength()));
        } else {
          effects.puff(bounce.x(), bounce.y(), bounce.strength());
        }
      }
      case Happening.Point point -> {
        gym.crowd(point.winner()).cheer(match.tuning().match().pause());
        if (point.reason() == Happening.Reason.FLOOR) {
          floor.mark(match.ball().x(), point.winner());
        }
      }
      case Happening.MatchOver(Side winner) -> {
        gym.crowd(winner).cheer(8);
        effects.celebrate(winner);
      }
      case Happening.Leap(Side side) -> effects.puff(match.athlete(side).chestX(), 0, 0.1);
      case Happening.ServeReady _ -> ball.appear();
      case Happening.Served _, Happening.ServeAgain _ -> {}
    }
  }
}
