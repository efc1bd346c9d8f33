package toybench.games.monsterblock.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** A car to throw. It blocks nothing: the monster steps over it. */
public final class Car {
  /** What a car is doing. */
  public enum State {
    PARKED,
    HELD,
    FLYING,
    WRECKED
  }

  private final int index;
  private State state = State.PARKED;
  private int ticksInState;
  private double x;
  private double z;
  private double heading;
  private double flown;
  private double flightLength;

  Car(int index, Layout.Parking parking) {
    this.index = index;
    x = parking.x();
    z = parking.z();
    heading = parking.heading();
  }

  Car(Car other) {
    index = other.index;
    state = other.state;
    ticksInState = other.ticksInState;
    x = other.x;
    z = other.z;
    heading = other.heading;
    flown = other.flown;
    flightLength = other.flightLength;
  }

  /** Its place in {@link Layout#parking}. */
  public int index() {
    return index;
  }

  public State state() {
    return state;
  }

  public double secondsInState() {
    return Ticks.toSeconds(ticksInState);
  }

  public double x() {
    return x;
  }

  public double z() {
    return z;
  }

  public double heading() {
    return heading;
  }

  /** The distance from where it was thrown to where it comes down. */
  public double flightLength() {
    return flightLength;
  }

  /** How much of its flight is behind it, from 0 to 1. */
  public double flightProgress() {
    return flightLength == 0 ? 1 : flown / flightLength;
  }

  public double distanceTo(double otherX, double otherZ) {
    return Plane.length(x - otherX, z - otherZ);
  }

  void age() {
    ticksInState++;
  }

  void enter(State next) {
    state = next;
    ticksInState = 0;
  }

  void follow(Monster carrier) {
    x = carrier.x();
    z = carrier.z();
    heading = carrier.heading();
  }

  void launch(Throw aimed) {
    enter(State.FLYING);
    heading = aimed.heading();
    flightLength = aimed.length();
  }

  /** Flies on, and says whether that was the end of the flight. */
  boolean fly(double distance) {
    double step = Math.min(distance, flightLength - flown);
    flown += step;
    x += StrictMath.sin(heading) * step;
    z += StrictMath.cos(heading) * step;
    return step < distance;
  }

  void hash(StateHash hash) {
    hash.add(state).add(ticksInState).add(x).add(z).add(heading).add(flown).add(flightLength);
  }
}
