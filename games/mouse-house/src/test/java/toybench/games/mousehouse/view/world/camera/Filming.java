package toybench.games.mousehouse.view.world.camera;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.mouse.Body;

/** A race with a camera on it, at one frame a tick. */
final class Filming {
  final Race race;
  final Director director = new Director();

  Filming(Race race) {
    this.race = race;
    director.setShot(Director.Shot.PLAY);
    frame(0);
  }

  /** Steps with a stick in the screen's directions. */
  void step(double right, double down, boolean jump) {
    Vec2 stick = director.toRoom(new Vec2(right, down));
    InputFrame input = InputFrame.moving(stick.x(), stick.y());
    race.step(jump ? input.pressing(Action.JUMP) : input);
    race.happenings().forEach(director::react);
    frame(Ticks.SECONDS);
  }

  void hold(double right, double down, boolean jump, double seconds) {
    for (int tick = 0; tick < Ticks.of(seconds); tick++) {
      step(right, down, jump);
    }
  }

  void frame(double seconds) {
    director.advance(race, feet(), 1, seconds);
  }

  Vector3d feet() {
    Body body = race.mouse().body();
    return new Vector3d(body.x(), body.y(), body.z());
  }

  Vector3d middle() {
    return feet().add(0, Furniture.MOUSE_HEIGHT / 2, 0);
  }

  Vector3d eye() {
    return new Vector3d(director.view().eye());
  }

  Vector3d look() {
    return new Vector3d(director.view().target()).sub(eye()).normalize();
  }

  /** The way that it looks, in degrees from +Z toward +X. */
  double heading() {
    return Math.toDegrees(Math.atan2(look().x, look().z));
  }

  /** Where a point is in the picture: x is right and y is up, each from -1 to 1. */
  Vector3d onScreen(Vector3dc point, double aspect) {
    return new Matrix4d()
        .perspective(Math.toRadians(director.view().fieldOfView()), aspect, 0.01, 1000)
        .lookAt(director.view().eye(), director.view().target(), new Vector3d(0, 1, 0))
        .transformProject(point, new Vector3d());
  }
}
