package toybench.games.monsterblock.rules;

/** Something that happened in a tick. The view turns these into dust, sound and words. */
public sealed interface Happening {
  /** What dealt a blow. */
  enum Cause {
    CLAW,
    STOMP,
    CAR
  }

  /** Why a button did nothing. */
  enum Reason {
    STOMP_RECHARGING,
    NO_CAR_NEAR
  }

  /** A swipe of the claw, which may have missed. */
  record Swiped(boolean landed) implements Happening {}

  /** A stomp, and how many buildings it reached. */
  record Stomped(double x, double z, double radius, int buildings) implements Happening {}

  /** The stomp's cooldown ran out. */
  record StompReady() implements Happening {}

  /** A blow that came from a point. */
  record BuildingHit(Plot plot, Cause cause, double fromX, double fromZ, int points)
      implements Happening {}

  /** A demolition; it follows the hit that caused it. */
  record BuildingFell(Plot plot, int points, int combo, int multiplier) implements Happening {}

  /** The combo's window ran out. */
  record ComboLost(int length) implements Happening {}

  /** A car left the ground; {@code car} is its index. */
  record CarGrabbed(int car) implements Happening {}

  /** A car left the hand. */
  record CarThrown(int car) implements Happening {}

  /** A car's impact, and how many buildings its blast reached. */
  record CarCrashed(int car, double x, double z, double radius, int points, int buildings)
      implements Happening {}

  /** A button that was not available. */
  record Refused(Reason reason) implements Happening {}
}
