package toybench.games.bisonlaunch.bot;

import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Action;
import toybench.games.bisonlaunch.rules.Flight;

/** Launches without a look at the needle, and then only watches. */
public final class IdleBot implements Bot<Flight> {
  private int ticksToWait;

  public IdleBot(long seed) {
    // The track is dealt from the seed itself.
    ticksToWait = Ticks.of(new Dice(~seed).between(0.2, 2));
  }

  @Override
  public InputFrame next(Flight flight) {
    boolean launches = flight.stage() == Flight.Stage.AIMING && ticksToWait-- <= 0;
    return launches ? InputFrame.NONE.pressing(Action.SLAM) : InputFrame.NONE;
  }
}
