package toybench.games.bisonlaunch.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Vec2;

/** A ball that flies. In a dive he goes straight down, and his forward speed waits for him. */
public final class Bison {
  public static final double RADIUS = 1.3;

  /** The height of his middle as he stands in the ring. */
  public static final double RING_HEIGHT = 2.8;

  /** A bounce slower than this becomes a scrape. */
  private static final double LEAST_BOUNCE = 2.5;

  private double x;
  private double y = RING_HEIGHT;
  private double speed;
  private double rise;
  private boolean diving;

  Bison() {}

  Bison(Bison other) {
    x = other.x;
    y = other.y;
    speed = other.speed;
    rise = other.rise;
    diving = other.diving;
  }

  /** His middle, in metres from the ring. */
  public double x() {
    return x;
  }

  /** His middle, in metres above the ground. */
  public double y() {
    return y;
  }

  /** Forward. He keeps it through a dive, though he does not move by it. */
  public double speed() {
    return speed;
  }

  /** Upward speed. */
  public double rise() {
    return rise;
  }

  public boolean diving() {
    return diving;
  }

  public boolean scraping() {
    return y <= RADIUS && rise <= 0;
  }

  double forward() {
    return diving ? 0 : speed;
  }

  void placeAt(Vec2 place) {
    x = place.x();
    y = Math.max(RADIUS, place.y());
  }

  void setSpeed(double changed) {
    speed = Math.max(0, changed);
  }

  /** Gains speed up to a limit. What he already has over it stays. */
  void gain(double amount, double limit) {
    speed = Math.max(speed, Math.min(limit, speed + amount));
  }

  void dive(double downward) {
    diving = true;
    rise = -downward;
  }

  /** Flies on, and ends any dive. */
  void fling(double upward) {
    diving = false;
    rise = upward;
  }

  void bounceOffGround(double upward) {
    y = RADIUS;
    fling(upward < LEAST_BOUNCE ? 0 : upward);
  }

  void advance(double seconds) {
    x += forward() * seconds;
    y = Math.max(RADIUS, y + rise * seconds);
  }

  /** The seconds until he meets the ground at his present speed. */
  double timeToGround() {
    return rise < 0 ? (y - RADIUS) / -rise : Double.POSITIVE_INFINITY;
  }

  /**
   * The seconds until he touches a thing, at his present speed.
   *
   * @param reach how much wider he is in a dive; he is no taller, so he goes all the way down to it
   */
  double timeTo(Thing thing, double reach) {
    double distance = RADIUS + thing.tile().radius();
    double offX = (thing.x() - x) * (diving ? distance / (distance + reach) : 1);
    double offY = thing.y() - y;
    double outside = offX * offX + offY * offY - distance * distance;
    if (outside <= 0) {
      return 0;
    }
    double closing = offX * forward() + offY * rise;
    double pace = forward() * forward() + rise * rise;
    double room = closing * closing - pace * outside;
    return closing <= 0 || room < 0 ? Double.POSITIVE_INFINITY : (closing - Math.sqrt(room)) / pace;
  }

  void hash(StateHash hash) {
    hash.add(x).add(y).add(speed).add(rise).add(diving);
  }
}
