package toybench.games.bisonlaunch.bot;

import java.util.List;
import toybench.engine.sim.Bot;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Action;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.rules.spec.Tuning;

/**
 * Launches in the green, and dives only when it is over a target and has the fuel to reach it. With
 * fuel to spare it takes the first; without, it waits for the last of each fall, the cheapest.
 */
public final class ExpertBot implements Bot<Flight> {
  private static final InputFrame PRESS = InputFrame.NONE.pressing(Action.SLAM);

  /** The share of a tank that it keeps for the slams that it cannot do without. */
  private static final double RESERVE = 0.5;

  private boolean pressing;

  @Override
  public InputFrame next(Flight flight) {
    pressing =
        switch (flight.stage()) {
          case AIMING -> !pressing && flight.gauge().inGreen(flight.tuning().gauge());
          case FLYING -> flight.bison().diving() || (!pressing && shouldDive(flight));
          case STOPPED -> false;
        };
    return pressing ? PRESS : InputFrame.NONE;
  }

  private static boolean shouldDive(Flight flight) {
    Bison bison = flight.bison();
    if (bison.rise() > 0 || bison.scraping()) {
      return false;
    }
    double aim = Bison.RADIUS + flight.tuning().slam().reach();
    List<Thing> things = flight.track().things();
    int end = flight.track().firstFrom(bison.x() + aim);
    for (int index = flight.track().firstFrom(bison.x() - aim); index < end; index++) {
      Thing thing = things.get(index);
      if (springy(thing) && thing.y() < bison.y() && isWorthIt(flight, thing)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isWorthIt(Flight flight, Thing target) {
    Tuning.TankRules tank = flight.tuning().tank();
    double seconds = (flight.bison().y() - target.y()) / flight.tuning().slam().speed();
    double left = flight.tank().fuel() - tank.ignition() - tank.burn() * seconds;
    if (left <= 0) {
      return false;
    }
    boolean needsSpeed = flight.bison().speed() < 0.9 * flight.topSpeed();
    return target.tile() == Tile.SWEET
        || (left > RESERVE && needsSpeed && target.tile().bear())
        || !hasAnotherChance(flight, target);
  }

  /** Whether he will pass over a bear or a sweet beyond a target before he lands. */
  private static boolean hasAnotherChance(Flight flight, Thing target) {
    Bison bison = flight.bison();
    List<Thing> things = flight.track().things();
    for (int index = flight.track().firstFrom(target.x() + Tile.SIZE);
        index < things.size();
        index++) {
      Thing thing = things.get(index);
      double seconds = (thing.x() - bison.x()) / bison.speed() + Ticks.SECONDS;
      double height =
          bison.y() + (bison.rise() - flight.tuning().flight().gravity() * seconds / 2) * seconds;
      if (height < Bison.RADIUS) {
        return false;
      }
      if (springy(thing) && thing.tile() != Tile.CAR && thing.y() + Bison.RADIUS < height) {
        return true;
      }
    }
    return false;
  }

  private static boolean springy(Thing thing) {
    return thing.tile().enemy() || thing.tile() == Tile.SWEET;
  }
}
