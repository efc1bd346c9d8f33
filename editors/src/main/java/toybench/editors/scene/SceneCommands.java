package toybench.editors.scene;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import toybench.editors.frame.Command;
import toybench.editors.frame.Commands;
import toybench.editors.frame.Editing;
import toybench.editors.frame.UsualCommands;
import toybench.editors.scene.edit.Additions;
import toybench.editors.scene.edit.Axis;
import toybench.editors.scene.edit.Boxes;
import toybench.editors.scene.edit.Held;
import toybench.editors.scene.edit.Sight;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Snapping;
import toybench.editors.scene.edit.Tool;
import toybench.editors.scene.view.SceneView;
import toybench.engine.BadInputException;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.scene.Freedom;
import toybench.engine.scene.Item;
import toybench.engine.space.Vec3;
import toybench.ui.text.Words;
import toybench.ui.widget.Notices;

/** The 3D mode's menus, after File. */
final class SceneCommands implements Editing {
  private static final double QUARTER_TURN = 90;

  private final SceneGame game;
  private final Site site;
  private final SceneView view;
  private final Additions additions;

  SceneCommands(SceneGame game, Site site, SceneView view) {
    this.game = game;
    this.site = site;
    this.view = view;
    additions = new Additions(site);
  }

  static String idOf(Sight.Side side) {
    return "view-" + Words.keyOf(side);
  }

  /** {@code testing} is the Level menu. */
  void addTo(
      Commands commands, Notices notices, BooleanProperty reachShown, List<List<Command>> testing) {
    List<List<Command>> editing =
        new ArrayList<>(
            UsualCommands.editing(
                site.history(), this, () -> notices.warn(game.words().get("paste.nothing"))));
    Vec3 step = Axis.Y.unit().times(site.step());
    editing.add(
        List.of(
            edit("raise", "move", Freedom.LIFT, held -> held.move(step), "Page Up"),
            edit("lower", "move", Freedom.LIFT, held -> held.move(step.times(-1)), "Page Down"),
            edit("drop", "drop", Freedom.LIFT, Held::drop, "End"),
            edit("quarterTurn", "turn", Freedom.TURN, held -> held.turn(QUARTER_TURN), "T")));
    commands.menu("edit", editing);
    Snapping snapping = site.snapping();
    commands.menu(
        "tools",
        List.of(
            Stream.of(Tool.values()).map(this::tool).toList(),
            List.of(
                Command.toggling("snapGrid", snapping.grid(), "G"),
                Command.toggling("snapAngle", snapping.angle(), "A"),
                Command.toggling("snapSurface", snapping.surface(), "S"))));
    commands.menu(
        "view",
        List.of(
            UsualCommands.zooming(view::zoom, view::frameAll),
            List.of(Command.of("frame", view::frameSelection, "F")),
            Stream.of(Sight.Side.values()).map(this::side).toList(),
            List.of(
                Command.toggling("grid", view.gridShown(), "Shortcut+G"),
                Command.toggling("reach", reachShown, "J"))));
    commands.menu("level", testing);
  }

  /** What a level has exactly one of can be neither copied nor deleted. */
  @Override
  public boolean hasSelection() {
    return site.allows(Freedom.MULTIPLY);
  }

  @Override
  public void travel(Runnable step) {
    Set<Item> before = new HashSet<>(site.level().items());
    step.run();
    List<Integer> changed =
        IntStream.range(0, site.level().items().size())
            .filter(index -> !before.contains(site.item(index)))
            .boxed()
            .toList();
    if (!changed.isEmpty()) {
      site.select(changed);
      site.span().map(Boxes::middle).ifPresent(view.orbit()::reveal);
    }
  }

  @Override
  public Document<?> copy() {
    return additions.copy().toDocument();
  }

  @Override
  public void paste(JsonSource clipping) {
    if (!additions.paste(game.read(clipping), view.pointerOrMiddle())) {
      throw new BadInputException("it holds nothing that can be added");
    }
    site.tool().set(Tool.SELECT);
  }

  @Override
  public void duplicate() {
    additions.duplicate(view.orbit().now());
  }

  @Override
  public void delete() {
    additions.delete();
  }

  @Override
  public void selectAll() {
    site.tool().set(Tool.SELECT);
    site.select(IntStream.range(0, site.level().items().size()).boxed().toList());
  }

  private Command edit(String id, String step, Freedom needed, Consumer<Held> change, String key) {
    Runnable action =
        () -> {
          change.accept(new Held(site));
          site.history().commit(step, site.level());
        };
    return Command.of(id, action, key).enabledIf(() -> site.allows(needed));
  }

  private Command tool(Tool tool) {
    String[] keys =
        switch (tool) {
          case SELECT -> new String[] {"V", "W"};
          case TURN -> new String[] {"E"};
          case SCALE -> new String[] {"R"};
          case PLACE -> new String[] {"B"};
          case PAN -> new String[] {"H"};
        };
    return Command.of(Words.keyOf(tool), () -> site.tool().set(tool), keys)
        .tickedIf(() -> site.tool().get() == tool);
  }

  private Command side(Sight.Side side) {
    int number = side.ordinal() + 1;
    return Command.of(idOf(side), () -> view.lookFrom(side), "" + number, "Numpad " + number)
        .tickedIf(() -> view.orbit().now().side() == side);
  }
}
