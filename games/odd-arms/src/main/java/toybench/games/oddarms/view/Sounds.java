package toybench.games.oddarms.view;

import java.util.Arrays;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Happening;
import toybench.games.oddarms.rules.Hero;
import toybench.games.oddarms.rules.Warning;
import toybench.games.oddarms.rules.spec.Ammo;
import toybench.games.oddarms.view.hud.Hud;
import toybench.ui.game.GameHost;
import toybench.ui.game.SoundBank;

/** Turns what happens in a fight into sound. */
final class Sounds implements AutoCloseable {
  /** Crystals taken in quick succession climb a pentatonic scale. */
  private static final double[] CRYSTAL_PITCHES = {1, 1.122, 1.26, 1.498, 1.682, 2};

  private static final double CRYSTAL_RUN_SECONDS = 0.7;

  /** A nova strikes a hundred toys in one tick, and should not be a hundred sounds. */
  private static final double LEAST_GAP_SECONDS = 0.06;

  /** The distance to one side at which a sound is wholly in one ear. */
  private static final double PAN_DISTANCE = 22;

  enum Effect {
    START,
    WIN,
    LOSE,
    LEVEL_UP,
    FRENZY,
    WAVE,
    HIT,
    POP,
    CRIT,
    POP_BIG,
    CRYSTAL,
    HURT,
    DASH,
    DASH_READY,
    NOVA,
    NOVA_READY,
    REFUSE,
    WARNING,
    BLAST,
    SPLASH,
    PICK,
    THROW,
    CATCH,
    TICK,
    CHOOSE,
    SHOT_ROCKET,
    SHOT_TOAST,
    SHOT_TEA,
    SHOT_BUBBLE
  }

  private final SoundBank<Effect> bank;
  private final double[] lastPlayed = new double[Effect.values().length];
  private double clock;
  private int crystalRun;
  private int lastSecond;
  private boolean dashReady;
  private boolean novaReady;

  Sounds(GameHost host) {
    bank = new SoundBank<>(host, "odd-arms", Effect.class);
    Arrays.fill(lastPlayed, Double.NEGATIVE_INFINITY);
  }

  void menu() {
    bank.playMusic("menu");
  }

  void choose() {
    bank.play(Effect.CHOOSE);
  }

  void begin(Fight fight) {
    jumpTo(fight);
    bank.playMusic("music");
    if (fight.seconds() == 0) {
      bank.play(Effect.START);
    }
  }

  void jumpTo(Fight fight) {
    dashReady = fight.hero().dashCharge() == 1;
    novaReady = fight.novaCharge() == 1;
  }

  void end(boolean won) {
    bank.play(won ? Effect.WIN : Effect.LOSE);
  }

  void onTick(Fight fight) {
    clock += Ticks.SECONDS;
    for (Happening happening : fight.happenings()) {
      react(happening, fight.hero());
    }
    dashReady = announce(dashReady, fight.hero().dashCharge() == 1, Effect.DASH_READY);
    novaReady = announce(novaReady, fight.novaCharge() == 1, Effect.NOVA_READY);
    int second = (int) Math.ceil(fight.secondsLeft());
    if (second != lastSecond && second > 0 && second <= Hud.HURRY_SECONDS) {
      play(Effect.TICK);
    }
    lastSecond = second;
  }

  @Override
  public void close() {
    bank.close();
  }

  private void react(Happening happening, Hero hero) {
    switch (happening) {
      case Happening.EnemyHit hit ->
          play(hit.critical() ? Effect.CRIT : Effect.HIT, 1, hit.enemy().x() - hero.x());
      case Happening.EnemyKilled(Enemy enemy) ->
          play(enemy.spec().xp() > 1 ? Effect.POP_BIG : Effect.POP, 1, enemy.x() - hero.x());
      case Happening.Splashed splash -> play(Effect.SPLASH, 1, splash.x() - hero.x());
      case Happening.WarningExploded(Warning warning) ->
          play(Effect.BLAST, 1, warning.x() - hero.x());
      case Happening.Fired(Ammo ammo) -> play(shotOf(ammo));
      case Happening.CrystalTaken _ -> chime();
      case Happening.HeroHurt _ -> play(Effect.HURT);
      case Happening.Dashed _ -> play(Effect.DASH);
      case Happening.NovaFired _ -> play(Effect.NOVA);
      case Happening.Refused _ -> play(Effect.REFUSE);
      case Happening.Thrown _ -> play(Effect.THROW);
      case Happening.Caught _ -> play(Effect.CATCH);
      case Happening.LevelReached _ -> play(Effect.LEVEL_UP);
      case Happening.CardPicked _ -> play(Effect.PICK);
      case Happening.FrenzyBegan _ -> play(Effect.FRENZY);
      case Happening.WaveCame _ -> play(Effect.WAVE);
      case Happening.WarningLit _ -> play(Effect.WARNING);
    }
  }

  private static Effect shotOf(Ammo ammo) {
    return switch (ammo) {
      case ROCKET -> Effect.SHOT_ROCKET;
      case TOAST -> Effect.SHOT_TOAST;
      case TEA -> Effect.SHOT_TEA;
      case BUBBLE -> Effect.SHOT_BUBBLE;
    };
  }

  private void chime() {
    double since = since(Effect.CRYSTAL);
    if (since >= LEAST_GAP_SECONDS) {
      crystalRun =
          since > CRYSTAL_RUN_SECONDS ? 0 : Math.min(crystalRun + 1, CRYSTAL_PITCHES.length - 1);
      play(Effect.CRYSTAL, CRYSTAL_PITCHES[crystalRun], 0);
    }
  }

  private boolean announce(boolean wasReady, boolean ready, Effect effect) {
    if (ready && !wasReady) {
      play(effect);
    }
    return ready;
  }

  private void play(Effect effect) {
    play(effect, 1, 0);
  }

  private void play(Effect effect, double pitch, double rightOfHero) {
    if (since(effect) >= LEAST_GAP_SECONDS) {
      lastPlayed[effect.ordinal()] = clock;
      bank.play(effect, 1, pitch, rightOfHero / PAN_DISTANCE);
    }
  }

  private double since(Effect effect) {
    return clock - lastPlayed[effect.ordinal()];
  }
}
