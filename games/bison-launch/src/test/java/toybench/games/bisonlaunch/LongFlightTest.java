package toybench.games.bisonlaunch;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.bisonlaunch.rules.Strip.BUILT_IN;
import static toybench.games.bisonlaunch.rules.Strip.GAME;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Track;

/** One flight that nothing slows, at the expert's usual distance and at 100 times that. */
class LongFlightTest {
  private static final double USUAL = 1500;
  private static final Content LOSSLESS =
      BUILT_IN.tuned(
          Map.of(
              "flight.drag", 0.0,
              "ground.bump", 0.0,
              "ground.bounce", 0.9,
              "slam.groundLoss", 0.0,
              "car.loss", 0.0,
              "tank.refill", 2.0,
              "track.barrenAt", 1e7));

  private static Stretch near;
  private static Stretch far;

  /**
   * A minute of flight. A tick's work is a search of the things held, a look at those within his
   * reach, and the laying of new ones, so these are what is counted.
   *
   * @param jitter the most that a tick of free flight differed from his speed, in metres
   */
  private record Stretch(
      int mostHeld, int mostInReach, long laid, double bytesATick, double jitter) {}

  @BeforeAll
  static void fly() {
    Flight flight = Flown.start(LOSSLESS, 1, Map.of());
    Bot<Flight> bot = GAME.bot(BotSkill.EXPERT, 1);
    near = measureFrom(USUAL, flight, bot);
    far = measureFrom(100 * USUAL, flight, bot);
  }

  @Test
  void noMoreThingsAreHeldFarAway() {
    assertThat(near.mostHeld()).isBetween(20, 200);
    assertThat(far.mostHeld()).isBetween(20, near.mostHeld() * 5 / 4);
  }

  @Test
  void aTickHasNoMoreWorkFarAway() {
    assertThat(far.mostInReach()).isBetween(1, near.mostInReach() * 5 / 4);
    assertThat(far.laid()).isBetween(100L, near.laid() * 5 / 4);
  }

  @Test
  void aTickAllocatesLittleNearOrFar() {
    assertThat(near.bytesATick()).isLessThan(100);
    assertThat(far.bytesATick()).isLessThan(100);
  }

  @Test
  void heStillMovesSmoothlyFarAway() {
    assertThat(far.jitter()).isLessThan(1e-9);
  }

  private static Stretch measureFrom(double distance, Flight flight, Bot<Flight> bot) {
    Bison bison = flight.bison();
    Track track = flight.track();
    while (bison.x() < distance && flight.outcome() == Outcome.RUNNING) {
      flight.step(bot.next(flight));
    }
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int ticks = Ticks.of(60);
    long firstId = track.things().getLast().id();
    int held = 0;
    int inReach = 0;
    long bytes = 0;
    double jitter = 0;
    for (int tick = 0; tick < ticks; tick++) {
      InputFrame input = bot.next(flight);
      double x = bison.x();
      long before = threads.getCurrentThreadAllocatedBytes();
      flight.step(input);
      bytes += threads.getCurrentThreadAllocatedBytes() - before;
      held = Math.max(held, track.things().size());
      inReach = Math.max(inReach, track.firstFrom(x + 6) - track.firstFrom(x - 6));
      if (flight.happenings().isEmpty() && !bison.diving()) {
        jitter = Math.max(jitter, Math.abs(bison.x() - x - bison.speed() * Ticks.SECONDS));
      }
    }
    assertThat(flight.outcome()).isEqualTo(Outcome.RUNNING);
    long laid = track.things().getLast().id() - firstId;
    return new Stretch(held, inReach, laid, (double) bytes / ticks, jitter);
  }
}
