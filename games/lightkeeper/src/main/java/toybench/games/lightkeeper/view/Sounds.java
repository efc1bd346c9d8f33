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
import toybench.ui.game.SoundBank;
import toybench.ui.sound.SoundHost;

/** Turns what happens on a journey into sound. */
final class Sounds implements AutoCloseable {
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
    PRESS
  }

  private final SoundBank<Effect> bank;

  Sounds(SoundHost host) {
    bank = new SoundBank<>(host, "lightkeeper", Effect.class);
    bank.preload(
        Stream.of(Zone.values())
            .flatMap(zone -> Stream.of(of("step", zone), of("ambient", zone)))
            .toList());
  }

  void title() {
    bank.playMusic("title");
  }

  void result(boolean ending) {
    if (ending) {
      bank.hush(ENDING_SECONDS);
      bank.play(Effect.ENDING);
    }
    title();
  }

  /** Brings the music back once a jingle is over. */
  void advance(double seconds) {
    bank.advance(seconds);
  }

  void jumpTo(Journey journey) {
    bank.playMusic(musicOf(journey));
    bank.unhush();
  }

  void achievement() {
    bank.play(Effect.ACHIEVEMENT);
  }

  void onTick(Journey journey) {
    Zone zone = journey.course().level().zone();
    if (journey.outcome() == Outcome.WON) {
      // A jingle is in its own key and time, so the music makes way for it.
      bank.hush(WIN_SECONDS);
    } else {
      bank.playMusic(musicOf(journey));
    }
    journey.happenings().stream()
        .map(Happening::kind)
        .distinct()
        .forEach(kind -> bank.play(effectOf(kind)));
    if (journey.hero().pose() == Hero.Pose.RUN
        && !journey.vitality().out()
        && journey.tick() % STRIDE_TICKS == 0) {
      bank.play(of("step", zone));
    }
    if (journey.tick() % AMBIENT_TICKS == Ticks.PER_SECOND) {
      bank.play(of("ambient", zone));
    }
    hearPresses(journey);
  }

  @Override
  public void close() {
    bank.close();
  }

  private void hearPresses(Journey journey) {
    Box hero = journey.hero().box();
    for (Mover mover : journey.course().movers()) {
      if (mover.strikes(journey.tick())) {
        Box press = mover.at(journey.tick());
        double right = press.centreX() - hero.centreX();
        double loudness = 1 - new Vec2(right, press.centreY() - hero.centreY()).length() / EARSHOT;
        if (loudness > 0) {
          bank.play(Effect.PRESS, loudness, 1, right / EARSHOT);
        }
      }
    }
  }

  private static String musicOf(Journey journey) {
    return journey.fighting() ? "boss" : journey.course().level().zone().toString();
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

  private static String of(String sound, Zone zone) {
    return sound + "-" + zone;
  }
}
