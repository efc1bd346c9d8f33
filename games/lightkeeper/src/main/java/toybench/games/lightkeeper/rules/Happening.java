package toybench.games.lightkeeper.rules;

/** Something that happened in a tick, and where, for the view to turn into motion and sound. */
public record Happening(Kind kind, int x, int y) {

  /** What happened. */
  public enum Kind {
    JUMPED,
    WALL_JUMPED,
    LANDED,
    DASHED,
    SPRUNG,
    /** A glimmer gave the dash back. */
    RECHARGED,
    COIN,
    HEART,
    SECRET,
    CHECKPOINT,
    DOOR_OPENED,
    /** The hero came up against a door that it cannot pay for. */
    DOOR_LOCKED,
    CRUMBLING,
    SMASHED,
    ENEMY_BEATEN,
    HURT,
    /** The hero is out, by spikes, a pit, a squeeze or its last heart. */
    FELL,
    RESPAWNED,
    BOSS_WOKE,
    BOSS_WINDUP,
    BOSS_ATTACK,
    BOSS_CRASH,
    BOSS_HIT,
    BOSS_ENRAGED,
    BOSS_DOWN,
    WON
  }
}
