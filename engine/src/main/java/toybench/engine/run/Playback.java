package toybench.engine.run;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * Plays a run in real time, from a player, a bot or a recording, at a speed a tester can change,
 * and from any moment that the tester winds it back to.
 */
public final class Playback<S extends Simulation<S>> {
  public static final double SLOWEST = 0.1;
  public static final double FASTEST = 4;

  private final FixedClock clock = new FixedClock();
  private Rewind<S> rewind;
  private @Nullable BotSkill skill;
  private @Nullable Bot<S> bot;
  private double speed = 1;
  private boolean frozen;
  private boolean following;
  private boolean parked;
  private int stepsAsked;
  private boolean assisted;
  private double tickMillis;

  public Playback(Run<S> run) {
    rewind = new Rewind<>(run);
  }

  /** It is another object after each rewind. */
  public Run<S> run() {
    return rewind.run();
  }

  public Rewind<S> rewind() {
    return rewind;
  }

  /** Goes on to another run. The speed and the bot stay. */
  public void play(Run<S> next) {
    begin(new Rewind<>(next));
  }

  public void watch(Script<S> script) {
    begin(new Rewind<>(script, rewind.tuned()));
  }

  public boolean watching() {
    return rewind.watching();
  }

  public boolean hasBot() {
    return bot != null;
  }

  public boolean over() {
    return rewind.over();
  }

  /** Whether a bot, another speed, single steps or a rewind had a part in this run. */
  public boolean assisted() {
    return assisted || rewind.rewound();
  }

  /** Takes the tuner's content. A replay, and a run that is over, keep their own. */
  public void retune(Content content) {
    rewind.retune(content);
  }

  /** Freezes, and asks for a moment of the run, which {@link #work} then gets. */
  public void seek(int tick) {
    setFrozen(true);
    parked = true;
    stepsAsked = 0;
    rewind.seek(tick);
  }

  /** Whether the run was wound to where it is, so that its last moment is only being looked at. */
  public boolean parked() {
    return parked || rewind.seeking();
  }

  /** Plays the recorded inputs on under the tuner's content, and freezes where they end. */
  public void follow() {
    if (rewind.hasFuture()) {
      setFrozen(false);
      following = true;
    }
  }

  /** Whether recorded inputs are being played in real time. */
  public boolean following() {
    return !frozen && !over() && (following || watching());
  }

  /** Freezes a watched replay and makes it the tester's own run, wound back to this moment. */
  public void adopt() {
    setFrozen(true);
    rewind.adopt();
  }

  /** Gives the player or the bot the controls from this moment, in a replay too. */
  public void takeOver() {
    rewind.adopt();
    setFrozen(false);
  }

  /** Does a slice of the replaying that a seek or a frozen run's trails need. */
  public void work(BooleanSupplier timeLeft) {
    rewind.work(frozen, timeLeft);
  }

  /**
   * Plays the ticks that are due after some real time.
   *
   * @return the game time that passed, for effects to advance by
   */
  public double advance(double realSeconds, Supplier<InputFrame> player, Runnable afterTick) {
    if (rewind.seeking()) {
      return 0;
    }
    int due = frozen ? stepsAsked : clock.advance(realSeconds, speed);
    stepsAsked = 0;
    for (int tick = 0; tick < due && readyToStep(); tick++) {
      long began = System.nanoTime();
      step(player);
      tickMillis = (System.nanoTime() - began) / 1e6;
      afterTick.run();
      if (following && !watching() && !over() && !rewind.hasFuture()) {
        setFrozen(true);
        break;
      }
    }
    return frozen ? Ticks.toSeconds(due) : realSeconds * speed;
  }

  /** Where to draw between the last two ticks, from 0 to 1. */
  public double betweenTicks() {
    return frozen || over() ? 1 : clock.betweenTicks();
  }

  /** How long the last tick took to compute. */
  public double tickMillis() {
    return tickMillis;
  }

  public void setSpeed(double factor) {
    speed = Math.clamp(factor, SLOWEST, FASTEST);
  }

  public boolean frozen() {
    return frozen;
  }

  /** A rewound run that is unfrozen is taken over, and loses its recorded future. */
  public void setFrozen(boolean value) {
    frozen = value;
    following = false;
    parked &= value;
  }

  /** Plays one tick in the next frame, if frozen: the recorded one, if there is one. */
  public void stepOnce() {
    parked = false;
    stepsAsked++;
  }

  /** Hands the controls to a bot or, with null, back to the player. */
  public void setBot(@Nullable BotSkill chosen) {
    skill = chosen;
    bot = chosen == null ? null : run().game().bot(chosen, run().setup().seed());
  }

  private void begin(Rewind<S> next) {
    rewind = next;
    assisted = false;
    following = false;
    parked = false;
    stepsAsked = 0;
    setBot(skill);
  }

  private boolean readyToStep() {
    if (!over()) {
      rewind.applyTuning();
    }
    return !over();
  }

  private void step(Supplier<InputFrame> player) {
    if (watching() || ((frozen || following) && rewind.hasFuture())) {
      rewind.stepAsRecorded();
      return;
    }
    if (rewind.takeOver()) {
      // What the bot has seen and planned belongs to the future that is gone.
      setBot(skill);
    }
    assisted |= bot != null || speed != 1 || frozen;
    rewind.step(bot == null ? player.get() : bot.next(run().simulation()));
  }
}
