package toybench.games.bisonlaunch.rules;

import java.util.List;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.rules.spec.Tuning;

/** Moves the bison through a tick, and deals with all that he meets on the way, in order. */
record Impacts(
    Bison bison, Tank tank, Track track, Tuning tuning, Gear gear, List<Happening> happenings) {
  /** No thing has a larger radius. */
  private static final double WIDEST = Tile.SWEET.radius();

  /** The share of a bear's bounce that he gets when he has no speed at all. */
  private static final double SLOWEST_BOUNCE = 0.2;

  double topSpeed() {
    return tuning.flight().topSpeed() * gear.speed();
  }

  void sweep() {
    double left = Ticks.SECONDS;
    while (true) {
      double soonest = Math.min(left, bison.timeToGround());
      int met = -1;
      double reach = Bison.RADIUS + WIDEST + tuning.slam().reach();
      double furthest = bison.x() + bison.forward() * left + reach;
      List<Thing> things = track.things();
      for (int index = track.firstFrom(bison.x() - reach);
          index < things.size() && things.get(index).x() <= furthest;
          index++) {
        double time = bison.timeTo(things.get(index), tuning.slam().reach());
        if (time < soonest) {
          soonest = time;
          met = index;
        }
      }
      boolean grounded = met < 0 && bison.timeToGround() <= left;
      bison.advance(soonest);
      left -= soonest;
      if (met >= 0) {
        hit(track.take(met));
      } else if (grounded) {
        land();
      } else {
        return;
      }
    }
  }

  private void hit(Thing thing) {
    happenings.add(new Happening.Hit(thing, bison.diving()));
    switch (thing.tile()) {
      case RED_BEAR, GREEN_BEAR, BLUE_BEAR -> bounce();
      case CAR -> crash();
      case SWEET -> {
        bison.gain(tuning.sweet().gain() * gear.speed(), topSpeed() * tuning.sweet().overdrive());
        flingAtLeast(tuning.sweet().up());
      }
      case CAN -> tank.add(tuning.tank().can());
      case COIN, AIR, START -> {}
    }
  }

  /** A slow bison bounces low and gains little, so that a dying run does not hop on for ever. */
  private void bounce() {
    Tuning.Bear bear = tuning.bear();
    double pace = Math.min(1, bison.speed() / tuning.flight().slow());
    double upward = bear.bounce() * (SLOWEST_BOUNCE + (1 - SLOWEST_BOUNCE) * pace);
    double gain = bear.gain();
    if (bison.diving()) {
      gain += tuning.slam().gain() * gear.slam();
      upward *= 1 + (tuning.slam().rebound() - 1) * Math.sqrt(gear.slam());
    }
    bison.gain(gain * gear.speed() * pace * pace, topSpeed());
    flingAtLeast(upward);
  }

  /** A slam turns a car from a wall into a springboard. */
  private void crash() {
    if (bison.diving()) {
      bison.fling(tuning.bear().bounce());
    } else {
      bison.setSpeed(bison.speed() * (1 - tuning.car().loss()));
    }
  }

  private void flingAtLeast(double upward) {
    bison.fling(Math.max(bison.rise(), upward));
  }

  private void land() {
    boolean slammed = bison.diving();
    happenings.add(new Happening.Bumped(bison.x(), -bison.rise(), slammed));
    Tuning.Ground ground = tuning.ground();
    double share = slammed ? tuning.slam().groundLoss() : ground.bump();
    // A share of what little he has would never bring a slow bison to a stop.
    bison.setSpeed(bison.speed() - share * Math.max(bison.speed(), tuning.flight().slow()));
    double upward = slammed ? tuning.slam().groundBounce() : -bison.rise() * ground.bounce();
    bison.bounceOffGround(bison.speed() > 0 ? upward : 0);
    if (slammed) {
      squashWithin(tuning.slam().shock() * gear.slam());
    }
  }

  private void squashWithin(double distance) {
    int first = track.firstFrom(bison.x() - distance);
    for (int index = track.firstFrom(bison.x() + distance) - 1; index >= first; index--) {
      Thing thing = track.things().get(index);
      if (thing.tile().enemy() && thing.onGround()) {
        happenings.add(new Happening.Squashed(track.take(index)));
      }
    }
  }
}
