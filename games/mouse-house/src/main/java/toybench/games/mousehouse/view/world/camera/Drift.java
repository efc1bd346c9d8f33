package toybench.games.mousehouse.view.world.camera;

import java.util.List;
import java.util.stream.DoubleStream;
import toybench.ui.three.Easing;

/**
 * Sets the camera moving before an edge gets in the way. An edge close by the mouse sweeps across
 * the view in a few frames, so a camera that waited for it would have to jump.
 */
final class Drift {
  /** Speeds in degrees a second. */
  private record Plan(double round, double up) {}

  private static final Plan STILL = new Plan(0, 0);
  private static final List<Plan> PLANS =
      DoubleStream.of(0, 30, 70, 130, 200, -50)
          .boxed()
          .flatMap(up ->
              DoubleStream.of(0, 40, -40, 100, -100, 180, -180)
                  .mapToObj(round -> new Plan(round, up)))
          .toList();

  /** What a degree a second costs, where losing all of the length at one moment costs 1. */
  private static final double UP_COST = 0.0005;

  /** Going round costs more, as it leaves the stick less true. */
  private static final double ROUND_COST = 0.001;

  /** The seconds that it takes to pick up a plan's speed. */
  private static final double LAG = 0.04;

  /** The fastest that it draws in, in lengths a second. */
  private static final double DRAWING_IN = 3;

  private double round;
  private double up;
  private boolean busy;
  private double mostShare = 1;

  /** How fast it goes round, in degrees a second. */
  double round() {
    return round;
  }

  /** How fast it goes up, in degrees a second. */
  double up() {
    return up;
  }

  /** The share of its length to draw in to in this frame, for what no plan gets round. */
  double mostShare() {
    return mostShare;
  }

  /** Whether it is getting out of the way of something. */
  boolean busy() {
    return busy;
  }

  void stop() {
    busy = false;
    round = 0;
    up = 0;
    mostShare = 1;
  }

  /**
   * Eases toward the gentlest plan that keeps the mouse in sight all through a forecast.
   *
   * @param share the share of its length that the boom has
   * @param least the share that it may draw in to
   */
  void steer(Forecast forecast, Dodge from, double share, double least, double seconds) {
    Plan plan = cheapest(forecast, from, Math.min(share, Boom.ENOUGH));
    busy = !plan.equals(STILL);
    round = Easing.mix(round, plan.round(), Easing.catchUp(seconds, LAG));
    up = Easing.mix(up, plan.up(), Easing.catchUp(seconds, LAG));
    mostShare = 1;
    for (int moment = 0; moment < Forecast.MOMENTS; moment++) {
      double clear = Math.max(least, clearShare(forecast, moment, plan, from));
      if (clear < share) {
        double eased = Easing.catchUp(seconds, 0.7 * Forecast.secondsTo(moment));
        mostShare = Math.min(mostShare, Easing.mix(share, clear, eased));
      }
    }
    mostShare = Math.max(mostShare, share - DRAWING_IN * seconds);
  }

  private static Plan cheapest(Forecast forecast, Dodge from, double needed) {
    Plan best = STILL;
    double least = Double.POSITIVE_INFINITY;
    for (Plan plan : PLANS) {
      double cost = UP_COST * Math.abs(plan.up()) + ROUND_COST * Math.abs(plan.round());
      for (int moment = 0; moment < Forecast.MOMENTS && cost < least; moment++) {
        cost += Math.max(0, 1 - clearShare(forecast, moment, plan, from) / needed);
      }
      if (cost < least) {
        least = cost;
        best = plan;
      }
    }
    return best;
  }

  private static double clearShare(Forecast forecast, int moment, Plan plan, Dodge from) {
    double seconds = Forecast.secondsTo(moment);
    return forecast.clearShare(
        moment,
        Dodge.within(from.turn(), plan.round() * seconds),
        from.pitchWith(plan.up() * seconds, forecast.steepest()),
        from.aside());
  }
}
