package toybench.games.lightkeeper.editing;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Finding;

/** What can be played, but is seldom what a designer meant. */
enum Doubt {
  NO_NAME,
  OVER_PIT,
  OVER_SPIKES,
  IN_TRAP,
  IN_MOVERS_WAY,
  ENEMY_AT_START,
  START_IN_CAGE,
  GOAL_FLOATING,
  GOAL_WALLED,
  DOORS_TOO_DEAR,
  DOOR_BURIED,
  DOOR_OPEN_ABOVE,
  ENEMY_BURIED,
  ENEMY_FLOATING,
  ENEMY_BLOCKED,
  ARENA_WITHOUT_FLOOR,
  SIGN_EMPTY,
  WIND_STILL;

  Finding at(@Nullable Cell spot, Object... details) {
    return new Finding(false, name().toLowerCase(Locale.ROOT), List.of(details), spot);
  }
}
