package toybench.games.oddarms.view;

import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Happening;
import toybench.games.oddarms.rules.Hero;
import toybench.games.oddarms.rules.Warning;
import toybench.games.oddarms.rules.spec.Ammo;
import toybench.games.oddarms.view.hud.Hud;
import toybench.ui.game.SoundBank;
import toybench.ui.sound.SoundHost;
import toybench.ui.sound.cue.Cue;
import toybench.ui.sound.cue.CueSheet;
import toybench.ui.sound.cue.LastSeconds;
import toybench.ui.sound.cue.PitchClimb;

/** Turns what happens in a fight into sound. */
final class Sounds implements AutoCloseable {
  /** Crystals taken in quick succession climb a pentatonic scale. */
  private static final double[] CRYSTAL_PITCHES = {1, 1.122, 1.26, 1.498, 1.682, 2};

  private static final double CRYSTAL_RUN_SECONDS = 0.7;

  /** A nova strikes a hundred toys in one tick, and should not be a hundred sounds. */
  private static final int REST_TICKS = 4;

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
  private final CueSheet<Effect> sheet = new CueSheet<>(REST_TICKS);
  private final PitchClimb crystals = new PitchClimb(CRYSTAL_RUN_SECONDS, CRYSTAL_PITCHES);
  private final LastSeconds hurry = new LastSeconds(Hud.HURRY_SECONDS);
  private boolean dashReady;
  private boolean novaReady;

  Sounds(SoundHost host) {
    bank = new SoundBank<>(host, "odd-arms", Effect.class);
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
    sheet.nextTick();
    for (Happening happening : fight.happenings()) {
      react(happening, fight.hero());
    }
    dashReady = announce(dashReady, fight.hero().dashCharge() == 1, Effect.DASH_READY);
    novaReady = announce(novaReady, fight.novaCharge() == 1, Effect.NOVA_READY);
    if (hurry.began(fight.secondsLeft())) {
      sheet.add(Effect.TICK);
    }
    bank.play(sheet.cues());
  }

  @Override
  public void close() {
    bank.close();
  }

  private void react(Happening happening, Hero hero) {
    switch (happening) {
      case Happening.EnemyHit hit ->
          addAside(hit.critical() ? Effect.CRIT : Effect.HIT, hit.enemy().x() - hero.x());
      case Happening.EnemyKilled(Enemy enemy) ->
          addAside(enemy.spec().xp() > 1 ? Effect.POP_BIG : Effect.POP, enemy.x() - hero.x());
      case Happening.Splashed splash -> addAside(Effect.SPLASH, splash.x() - hero.x());
      case Happening.WarningExploded(Warning warning) ->
          addAside(Effect.BLAST, warning.x() - hero.x());
      case Happening.Fired(Ammo ammo) -> sheet.add(shotOf(ammo));
      case Happening.CrystalTaken _ -> chime();
      case Happening.HeroHurt _ -> sheet.add(Effect.HURT);
      case Happening.Dashed _ -> sheet.add(Effect.DASH);
      case Happening.NovaFired _ -> sheet.add(Effect.NOVA);
      case Happening.Refused _ -> sheet.add(Effect.REFUSE);
      case Happening.Thrown _ -> sheet.add(Effect.THROW);
      case Happening.Caught _ -> sheet.add(Effect.CATCH);
      case Happening.LevelReached _ -> sheet.add(Effect.LEVEL_UP);
      case Happening.CardPicked _ -> sheet.add(Effect.PICK);
      case Happening.FrenzyBegan _ -> sheet.add(Effect.FRENZY);
      case Happening.WaveCame _ -> sheet.add(Effect.WAVE);
      case Happening.WarningLit _ -> sheet.add(Effect.WARNING);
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
    if (!sheet.resting(Effect.CRYSTAL)) {
      sheet.add(new Cue<>(Effect.CRYSTAL, 1, crystals.next(sheet.tick())));
    }
  }

  private boolean announce(boolean wasReady, boolean ready, Effect effect) {
    if (ready && !wasReady) {
      sheet.add(effect);
    }
    return ready;
  }

  private void addAside(Effect effect, double rightOfHero) {
    sheet.add(new Cue<>(effect, 1, 1, rightOfHero / PAN_DISTANCE));
  }
}
