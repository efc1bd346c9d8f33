package toybench.games.lightkeeper.view;

import java.util.stream.Stream;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.game.GameHost;
import toybench.ui.sound.SoundId;
import toybench.ui.text.Words;

/** Turns what happens on a journey into sound. */
final class Sounds implements AutoCloseable {
  private static final String BANK = "lightkeeper";
  private static final SoundId TITLE = new SoundId(BANK, "title");
  private static final double WIN_SECONDS = 2.8;
  private static final double ENDING_SECONDS = 3.6;
  private static final int STRIDE_TICKS = 14;
  private static final int AMBIENT_TICKS = 9 * Ticks.PER_SECOND;

  /** A press further away than this is not heard. */
  private static final double EARSHOT = 260;

  enum Effect {
    WIN,
    ENDING,
    ACHIEVEMENT,
    SECRET,
    CHECKPOINT,
    BOSS_ROAR,
    BOSS_DOWN,
    JUMP,
    WALL_JUMP,
    LAND,
    DASH,
    COIN,
    HEART,
    HURT,
    FALL,
    RESPAWN,
    STOMP,
    SPRING,
    DOOR,
    LOCKED,
    CRUMBLE,
    SMASH,
    BOSS_WINDUP,
    BOSS_ATTACK,
    BOSS_HIT,
    PRESS;

    SoundId id() {
      return new SoundId(BANK, Words.keyOf(this).replace('_', '-'));
    }
  }

  private final GameHost host;
  private SoundId track = TITLE;
  private double jingleLeft;

  Sounds(GameHost host) {
    this.host = host;
    Stream<SoundId> zoned =
        Stream.of(Zone.values()).flatMap(zone -> Stream.of(of("step", zone), of("ambient", zone)));
    host.mixer().preload(Stream.concat(Stream.of(Effect.values()).map(Effect::id), zoned).toList());
  }

  void title() {
    play(TITLE);
  }

  void result(boolean ending) {
    if (ending) {
      hush(ENDING_SECONDS);
      host.mixer().play(Effect.ENDING.id());
    }
    title();
  }

  /** Brings the music back once a jingle is over. */
  void advance(double seconds) {
    if (jingleLeft > 0) {
      jingleLeft -= seconds;
      play(track);
    }
  }

  void achievement() {
    host.mixer().play(Effect.ACHIEVEMENT.id());
  }

  void onTick(Journey journey) {
    Zone zone = journey.course().level().zone();
    if (journey.outcome() == Outcome.WON) {
      hush(WIN_SECONDS);
    } else {
      play(new SoundId(BANK, journey.fighting() ? "boss" : zone.toString()));
    }
    journey.happenings().stream()
        .map(Happening::kind)
        .distinct()
        .forEach(kind -> host.mixer().play(effectOf(kind).id()));
    if (journey.hero().pose() == Hero.Pose.RUN
        && !journey.vitality().out()
        && journey.tick() % STRIDE_TICKS == 0) {
      host.mixer().play(of("step", zone));
    }
    if (journey.tick() % AMBIENT_TICKS == Ticks.PER_SECOND) {
      host.mixer().play(of("ambient", zone));
    }
    hearPresses(journey);
  }

  @Override
  public void close() {
    host.mixer().unload(BANK);
  }

  private void play(SoundId next) {
    track = next;
    if (jingleLeft <= 0) {
      host.playMusic(track);
    }
  }

  /** A jingle is in its own key and time, so the music makes way for it. */
  private void hush(double seconds) {
    jingleLeft = seconds;
    host.stopMusic();
  }

  private void hearPresses(Journey journey) {
    Box hero = journey.hero().box();
    for (Mover mover : journey.course().movers()) {
      if (mover.strikes(journey.tick())) {
        Box press = mover.at(journey.tick());
        double right = press.centreX() - hero.centreX();
        double loudness = 1 - new Vec2(right, press.centreY() - hero.centreY()).length() / EARSHOT;
        if (loudness > 0) {
          host.mixer().play(Effect.PRESS.id(), loudness, 1, right / EARSHOT);
        }
      }
    }
  }

  private static Effect effectOf(Happening.Kind kind) {
    return switch (kind) {
      case JUMPED -> Effect.JUMP;
      case WALL_JUMPED -> Effect.WALL_JUMP;
      case LANDED -> Effect.LAND;
      case DASHED -> Effect.DASH;
      case SPRUNG -> Effect.SPRING;
      case COIN -> Effect.COIN;
      case HEART, RECHARGED -> Effect.HEART;
      case SECRET -> Effect.SECRET;
      case CHECKPOINT -> Effect.CHECKPOINT;
      case DOOR_OPENED -> Effect.DOOR;
      case DOOR_LOCKED -> Effect.LOCKED;
      case CRUMBLING -> Effect.CRUMBLE;
      case SMASHED -> Effect.SMASH;
      case ENEMY_BEATEN -> Effect.STOMP;
      case HURT -> Effect.HURT;
      case FELL -> Effect.FALL;
      case RESPAWNED -> Effect.RESPAWN;
      case BOSS_WOKE, BOSS_ENRAGED -> Effect.BOSS_ROAR;
      case BOSS_WINDUP -> Effect.BOSS_WINDUP;
      case BOSS_ATTACK -> Effect.BOSS_ATTACK;
      case BOSS_CRASH -> Effect.PRESS;
      case BOSS_HIT -> Effect.BOSS_HIT;
      case BOSS_DOWN -> Effect.BOSS_DOWN;
      case WON -> Effect.WIN;
    };
  }

  private static SoundId of(String sound, Zone zone) {
    return new SoundId(BANK, sound + "-" + zone);
  }
}
