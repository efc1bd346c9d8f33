package toybench.games.ragdollvolleyball.rules;

/** What collides with what. An athlete's limbs pass through each other, and never reach the net. */
enum Layer {
  HALL,
  BALL,
  NET,
  LEFT_ATHLETE,
  RIGHT_ATHLETE,
  LEFT_BARRIER,
  RIGHT_BARRIER;

  static Layer athlete(Side side) {
    return side == Side.LEFT ? LEFT_ATHLETE : RIGHT_ATHLETE;
  }

  static Layer barrier(Side side) {
    return side == Side.LEFT ? LEFT_BARRIER : RIGHT_BARRIER;
  }

  int bit() {
    return 1 << ordinal();
  }

  int meets() {
    return switch (this) {
      case HALL -> BALL.bit() | LEFT_ATHLETE.bit() | RIGHT_ATHLETE.bit();
      case BALL -> HALL.bit() | NET.bit() | LEFT_ATHLETE.bit() | RIGHT_ATHLETE.bit();
      case NET -> BALL.bit();
      case LEFT_ATHLETE -> HALL.bit() | BALL.bit() | LEFT_BARRIER.bit();
      case RIGHT_ATHLETE -> HALL.bit() | BALL.bit() | RIGHT_BARRIER.bit();
      case LEFT_BARRIER -> LEFT_ATHLETE.bit();
      case RIGHT_BARRIER -> RIGHT_ATHLETE.bit();
    };
  }
}
