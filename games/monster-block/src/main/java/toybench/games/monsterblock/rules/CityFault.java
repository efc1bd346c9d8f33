package toybench.games.monsterblock.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What can be wrong with a city. A doubt can be played, but is seldom what a designer meant. */
public enum CityFault {
  NO_BUILDING("the city has no building to flatten"),
  TOO_MANY_BUILDINGS("the city has %s buildings; allowed: up to %s"),
  TOO_MANY_CARS("the city has %s cars; allowed: up to %s"),
  BUILDING_OFF_PLATFORM("a building is off the city's streets, which end %s m from the middle"),
  CAR_OFF_PLATFORM("a car is off the city's streets, which end %s m from the middle"),
  START_OFF_PLATFORM("the start is off the city's streets, which end %s m from the middle"),
  BUILDINGS_OVERLAP("two of the city's buildings overlap, near x %s, z %s"),
  START_CRAMPED("%s has no room to stand and turn round at the city's start"),
  NO_NAME,
  CAR_IN_BUILDING,
  CARS_OVERLAP,
  AWNING_BLOCKED,
  NARROW_GAPS;

  /** What a pack's author is told. Doubts are for the editor alone, and have none. */
  private final @Nullable String message;

  CityFault() {
    message = null;
  }

  CityFault(String message) {
    this.message = message;
  }

  public boolean fatal() {
    return message != null;
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  String message(Object... arguments) {
    return message == null ? key() : String.format(Locale.ROOT, message, arguments);
  }
}
