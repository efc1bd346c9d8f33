package toybench.games.oddarms.view.showroom;

import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.model.Model;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.Drill;
import toybench.games.oddarms.rules.FiringRange;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.saves.ModelSet;
import toybench.games.oddarms.view.hud.DamageNumbers;
import toybench.games.oddarms.view.looks.Outfit;
import toybench.games.oddarms.view.world.Workbench;

/** A firing range, played and drawn as a fight is. */
final class RangeView implements AutoCloseable {
  /** After a stall it goes on from where it was, and does not hurry to catch up. */
  private static final double LONGEST_FRAME_SECONDS = 0.25;

  private static final Rectangle2D FREE = new Rectangle2D(0.02, 0.02, 0.96, 0.9);

  private final Workbench workbench = new Workbench();
  private final DamageNumbers numbers = new DamageNumbers(workbench::project);
  private final StackPane node = new StackPane(workbench.node(), numbers.node());
  private final Model dummy = Dummy.model();
  private @Nullable FiringRange range;
  private double owed;

  RangeView() {
    workbench.setShot(Workbench.Shot.RANGE);
    workbench.setFreeArea(FREE);
    node.setId("range");
    node.setMinSize(0, 0);
    node.setPrefSize(0, 0);
    node.layoutBoundsProperty()
        .subscribe(box -> node.setClip(new Rectangle(box.getWidth(), box.getHeight())));
  }

  Region node() {
    return node;
  }

  void start(Content content, Drill drill) {
    range = new FiringRange(content, drill, FiringRange.DUMMIES);
    owed = 0;
    numbers.clear();
    workbench.show(content, range.fight());
  }

  /** What is left out is not drawn, which keeps the weapons that do not fire out of sight. */
  void dress(Map<Slot, Model> models) {
    Map<Slot, Model> all = new HashMap<>(models);
    all.put(Slot.enemy(FiringRange.DUMMY), dummy);
    workbench.dress(new Outfit(ModelSet.DETAILED, all));
  }

  void frame(double seconds, boolean reducedMotion) {
    if (range == null) {
      return;
    }
    double passed = Math.min(seconds, LONGEST_FRAME_SECONDS);
    workbench.setReducedMotion(reducedMotion);
    for (owed += passed; owed >= Ticks.SECONDS; owed -= Ticks.SECONDS) {
      range.step();
      workbench.onTick(range.fight());
      numbers.onTick(range.fight());
    }
    workbench.draw(range.fight(), owed / Ticks.SECONDS, passed);
    numbers.advance(passed, reducedMotion);
  }

  @Override
  public void close() {
    workbench.close();
    range = null;
  }
}
