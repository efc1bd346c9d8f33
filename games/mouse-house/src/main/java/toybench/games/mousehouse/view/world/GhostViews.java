package toybench.games.mousehouse.view.world;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Outcome;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.ghost.Ghost;

/** The rivals, which are see-through, and fade from wherever they would hide the player's way. */
final class GhostViews {
  private static final double OPACITY = 0.55;

  /** Each new opacity makes garbage, so there are only so many. */
  private static final double OPACITY_STEPS = 24;

  /** All mice start on one spot. They are drawn abreast, and close up in the first second. */
  private static final double LANE = 1.35;

  private final Group node = new Group();
  private final List<MouseView> views = new ArrayList<>();

  Node node() {
    return node;
  }

  void jumpTo(Race race) {
    onTick(race);
    for (int index = 0; index < views.size(); index++) {
      views.get(index).jumpTo(race.ghosts().all().get(index).mouse());
    }
  }

  void settle(Race race) {
    for (int index = 0; index < views.size(); index++) {
      views.get(index).settle(race.ghosts().all().get(index).mouse());
    }
  }

  void onTick(Race race) {
    List<Ghost> ghosts = race.ghosts().all();
    while (views.size() > ghosts.size()) {
      node.getChildren().remove(views.removeLast().node());
    }
    for (int index = 0; index < ghosts.size(); index++) {
      if (index == views.size()) {
        views.add(new MouseView(MouseModels.ghost(index)));
        views.getLast().jumpTo(ghosts.get(index).mouse());
        node.getChildren().add(views.getLast().node());
      }
      views.get(index).onTick(ghosts.get(index).mouse());
    }
  }

  void draw(Race race, Vector3dc player, Vector3dc eye, double betweenTicks, double seconds) {
    List<Ghost> ghosts = race.ghosts().all();
    boolean resting = race.outcome() != Outcome.RUNNING;
    for (int index = 0; index < Math.min(views.size(), ghosts.size()); index++) {
      MouseView view = views.get(index);
      view.move(betweenTicks);
      Vector3d feet = view.feet();
      keepLane(index, race, feet);
      double opacity =
          Timing.ease(feet.distance(player), 0.3, 1.4) * Timing.ease(feet.distance(eye), 2.5, 6.5);
      view.setOpacity(OPACITY * Math.round(opacity * OPACITY_STEPS) / OPACITY_STEPS);
      view.draw(ghosts.get(index).mouse(), resting, seconds);
    }
  }

  private static void keepLane(int index, Race race, Vector3d feet) {
    int lane = (index / 2 + 1) * (index % 2 == 0 ? 1 : -1);
    double aside = LANE * lane * (1 - Timing.ease(race.seconds(), 0.1, 1.2));
    if (aside == 0) {
      return;
    }
    double turn = Math.toRadians(race.course().start().turn());
    double x = feet.x + aside * Math.cos(turn);
    double z = feet.z - aside * Math.sin(turn);
    Furniture furniture = race.course().furniture();
    if (furniture.hasRoomAt(x, feet.y, z)
        && furniture.groundBelow(x, feet.y, z) >= furniture.groundBelow(feet.x, feet.y, feet.z)) {
      feet.set(x, feet.y, z);
    }
  }
}
