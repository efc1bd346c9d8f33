package toybench.games.monsterblock.view;

import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Ticks;
import toybench.games.monsterblock.rules.Car;
import toybench.games.monsterblock.rules.Happening;
import toybench.games.monsterblock.rules.Round;
import toybench.ui.game.RunResult;
import toybench.ui.game.SoundBank;
import toybench.ui.sound.SoundHost;
import toybench.ui.sound.cue.LastSeconds;

/** Turns what happens in a round into sound. */
final class Sounds implements AutoCloseable {
  /** The combo's chime climbs a minor scale with the multiplier, in the music's key. */
  private static final double[] COMBO_PITCHES = {1, 1.189, 1.335, 1.498, 2};

  /** The ground covered by one step. */
  private static final double STRIDE = 1.7;

  enum Effect {
    SWIPE,
    HIT,
    COLLAPSE,
    STOMP,
    GRAB,
    THROW,
    BLAST,
    STEP,
    HONK,
    COMBO,
    COMBO_LOST,
    DENIED,
    READY,
    TICK,
    START,
    TIME_UP,
    WIN,
    BEST,
    ROAR_MUNCH,
    ROAR_BONGO,
    ROAR_BOLT
  }

  private final SoundBank<Effect> bank;
  private final LastSeconds hurry = new LastSeconds(Hud.HURRY_SECONDS);
  private double sinceStep;
  private @Nullable Car underfoot;

  Sounds(SoundHost host) {
    bank = new SoundBank<>(host, "monster-block", Effect.class);
  }

  void title() {
    bank.playMusic("title");
  }

  void begin(Round round) {
    bank.playMusic("music");
    if (round.secondsPlayed() == 0) {
      bank.play(Effect.START);
    }
  }

  void end(boolean won) {
    bank.play(won ? Effect.WIN : Effect.TIME_UP);
  }

  void result(RunResult result) {
    title();
    if (result.newBest()) {
      bank.play(Effect.BEST);
    }
  }

  /** A pack's own monster borrows Munch's voice. */
  void roar(String monster) {
    bank.play(
        switch (monster) {
          case "bongo" -> Effect.ROAR_BONGO;
          case "bolt" -> Effect.ROAR_BOLT;
          default -> Effect.ROAR_MUNCH;
        });
  }

  void onTick(Round round) {
    for (Happening happening : round.happenings()) {
      react(happening);
    }
    walk(round);
    if (hurry.began(round.secondsLeft())) {
      bank.play(Effect.TICK);
    }
  }

  @Override
  public void close() {
    bank.close();
  }

  private void react(Happening happening) {
    switch (happening) {
      case Happening.Swiped(boolean landed) -> bank.play(landed ? Effect.HIT : Effect.SWIPE);
      case Happening.Stomped _ -> bank.play(Effect.STOMP);
      case Happening.StompReady _ -> bank.play(Effect.READY);
      case Happening.BuildingFell fell -> {
        bank.play(Effect.COLLAPSE);
        int step = Math.min(fell.multiplier(), COMBO_PITCHES.length) - 1;
        bank.play(Effect.COMBO, 1, COMBO_PITCHES[step], 0);
      }
      case Happening.ComboLost(int length) when length > 1 -> bank.play(Effect.COMBO_LOST);
      case Happening.CarGrabbed _ -> bank.play(Effect.GRAB);
      case Happening.CarThrown _ -> bank.play(Effect.THROW);
      case Happening.CarCrashed _ -> bank.play(Effect.BLAST);
      case Happening.Refused _ -> bank.play(Effect.DENIED);
      case Happening.BuildingHit _, Happening.ComboLost _ -> {}
    }
  }

  private void walk(Round round) {
    sinceStep += round.monster().speed() * Ticks.SECONDS;
    if (sinceStep >= STRIDE) {
      sinceStep = 0;
      bank.play(Effect.STEP);
    }
    Car car = round.nearestParkedCar(round.monster().footprint().radius() / 2);
    if (car != null && !car.equals(underfoot)) {
      bank.play(Effect.HONK);
    }
    underfoot = car;
  }
}
