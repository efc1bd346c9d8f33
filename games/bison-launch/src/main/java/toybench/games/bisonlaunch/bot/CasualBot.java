package toybench.games.bisonlaunch.bot;

import java.util.List;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Action;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Gauge;
import toybench.games.bisonlaunch.rules.Thing;

/**
 * A new player. It goes for the green and for whichever bear comes next, and never looks at the
 * tank. It knows that its hand is late and presses early, but misjudges by how much.
 */
public final class CasualBot implements Bot<Flight> {
  private static final InputFrame PRESS = InputFrame.NONE.pressing(Action.SLAM);
  private static final double REACTION = 0.25;

  /** The most that its timing is out, either way, in seconds. */
  private static final double MISJUDGING = 0.35;

  private static final double HOLD = 0.4;
  private static final double SHORTEST_PAUSE = 1;
  private static final double LONGEST_PAUSE = 3;

  private final Dice dice;

  /** How many seconds ahead of its mark it will next press. */
  private double lead;

  private int ticksToHold;
  private int ticksToPause;

  private CasualBot(long seed) {
    // The track is dealt from the seed itself.
    dice = new Dice(~seed);
    lead = guessLead();
  }

  public static Bot<Flight> of(long seed) {
    return new CasualBot(seed).lateBy(REACTION);
  }

  @Override
  public InputFrame next(Flight flight) {
    if (ticksToHold > 0) {
      ticksToHold--;
      return PRESS;
    }
    if (ticksToPause > 0) {
      ticksToPause--;
    } else if (flight.stage() == Flight.Stage.AIMING ? greenIsDue(flight) : bearIsDue(flight)) {
      ticksToHold = Ticks.of(HOLD);
      ticksToPause = Ticks.of(dice.between(SHORTEST_PAUSE, LONGEST_PAUSE));
      lead = guessLead();
      return PRESS;
    }
    return InputFrame.NONE;
  }

  /** Small errors are likelier than large ones. */
  private double guessLead() {
    double early = dice.between(0, MISJUDGING);
    double late = dice.between(0, MISJUDGING);
    return REACTION + early - late;
  }

  private boolean greenIsDue(Flight flight) {
    double degreesASecond = 2 * Gauge.FAR_END / flight.tuning().gauge().sweep();
    return flight.gauge().angle() + degreesASecond * lead >= 0;
  }

  private boolean bearIsDue(Flight flight) {
    double speed = flight.bison().speed();
    double mark = flight.bison().x() + speed * lead;
    double height = flight.bison().y() + flight.bison().rise() * REACTION;
    List<Thing> things = flight.track().things();
    int end = flight.track().firstFrom(mark + speed * Ticks.SECONDS);
    for (int index = flight.track().firstFrom(mark); index < end; index++) {
      if (things.get(index).tile().bear() && things.get(index).y() + 2 < height) {
        return true;
      }
    }
    return false;
  }
}
