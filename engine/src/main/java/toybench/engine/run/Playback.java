package toybench.engine.run;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * Plays a run in real time, from a player, a bot or a recording, at a speed a tester can change.
 */
public final class Playback<S extends Simulation<S>> {
  public static final double SLOWEST = 0.1;
  public static final double FASTEST = 4;

  private final FixedClock clock = new FixedClock();
  private Run<S> run;
  private @Nullable Script<S> recording;
  private @Nullable BotSkill skill;
  private @Nullable Bot<S> bot;
  private double speed = 1;
  private boolean frozen;
  private int stepsAsked;
  private boolean assisted;
  private double tickMillis;

  public Playback(Run<S> run) {
    this.run = run;
  }

  public Run<S> run() {
    return run;
  }

  /** Goes on to another run. The speed and the bot stay. */
  public void play(Run<S> next) {
    run = next;
    recording = null;
    assisted = false;
    stepsAsked = 0;
    setBot(skill);
  }

  public void watch(Script<S> script) {
    play(script.begin());
    recording = script;
  }

  public boolean watching() {
    return recording != null;
  }

  public boolean hasBot() {
    return bot != null;
  }

  public boolean over() {
    return recording == null ? run.finished() : recording.isOver(run);
  }

  /** Whether a bot, another speed or single steps had a part in this run. */
  public boolean assisted() {
    return assisted;
  }

  /**
   * Plays the ticks that are due after some real time.
   *
   * @return the game time that passed, for effects to advance by
   */
  public double advance(double realSeconds, Supplier<InputFrame> player, Runnable afterTick) {
    int due = frozen ? stepsAsked : clock.advance(realSeconds, speed);
    stepsAsked = 0;
    for (int tick = 0; tick < due && !over(); tick++) {
      long began = System.nanoTime();
      step(player);
      tickMillis = (System.nanoTime() - began) / 1e6;
      afterTick.run();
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

  public void setFrozen(boolean value) {
    frozen = value;
  }

  /** Plays one tick in the next frame, if frozen. */
  public void stepOnce() {
    stepsAsked++;
  }

  /** Hands the controls to a bot or, with null, back to the player. */
  public void setBot(@Nullable BotSkill chosen) {
    skill = chosen;
    bot = chosen == null ? null : run.game().bot(chosen, run.setup().seed());
  }

  private void step(Supplier<InputFrame> player) {
    if (recording != null) {
      recording.step(run);
      return;
    }
    assisted |= bot != null || speed != 1 || frozen;
    run.step(bot == null ? player.get() : bot.next(run.simulation()));
  }
}
