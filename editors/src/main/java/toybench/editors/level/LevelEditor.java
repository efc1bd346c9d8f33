package toybench.editors.level;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.editors.document.Draft;
import toybench.editors.frame.Command;
import toybench.editors.frame.Commands;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.InspectorPanel;
import toybench.editors.frame.Openings;
import toybench.editors.frame.ProblemList;
import toybench.editors.frame.Reviewing;
import toybench.editors.frame.Setting;
import toybench.editors.frame.Trials;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Selection;
import toybench.editors.level.edit.Tool;
import toybench.editors.level.map.Coverage;
import toybench.editors.level.map.MapView;
import toybench.editors.level.map.Overview;
import toybench.engine.prove.Verdict;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.TileLevel;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The level editor's tile mode. */
public final class LevelEditor implements Editor {

  private final LevelGame game;
  private final Words words;
  private final Draft<TileLevel> draft;
  private final Desk desk;
  private final MapView map;
  private final Overview overview;
  private final InspectorPanel inspector;
  private final Trials<TileLevel> trials;
  private final EditorFrame<TileLevel> frame;

  public LevelEditor(
      EditorHost host,
      Openings openings,
      LevelGame game,
      Draft<TileLevel> draft,
      Path recoverySlot) {

    this.game = game;
    this.draft = draft;
    words = game.words();
    desk = new Desk(draft.history(), game.format().palette(game.content()));
    desk.pickByPicture(entity -> game.pictured(desk.level(), entity));
    map = new MapView(desk, game.art(), game::content, words);
    overview = new Overview(desk, map.camera());
    Setting<TileLevel> setting = new Setting<>(host, openings, words, game, draft, recoverySlot);
    Reviewing<TileLevel, Finding> problems =
        new Reviewing<>(setting, game::review, this::problemOf, map::showFindings);
    trials = new Trials<>(setting, game.edited(), problems);
    frame = new EditorFrame<>(setting, map::settle);

    Commands commands = frame.commands();
    boolean provable = game.edited().provable();
    List<List<Command>> testing = new ArrayList<>();
    testing.add(trials.playCommands(this::startingAtCursor));
    if (provable) {
      testing.add(trials.proveCommands(frame::showDetails));
    }
    new LevelCommands(host, game, desk, map).addTo(commands, testing);
    inspector = new Inspector(game, desk, commands, map::requestFocus).panel();
    VBox middle =
        Widgets.column(
            "map-column",
            MapBars.tools(commands, map, words),
            map,
            overview,
            MapBars.status(game, desk, map));
    VBox.setVgrow(map, Priority.ALWAYS);

    VBox details = Widgets.column("inspector", inspector.node(), problems.node());
    LayerPanel.create(words, desk, map::requestFocus).ifPresent(details.getChildren()::add);
    List<Button> actions = new ArrayList<>(List.of(commands.button("play", Icon.PLAY, "primary")));
    if (provable) {
      details.getChildren().addFirst(trials.proofPanel(commands, this::explainFailure));
      actions.addFirst(commands.button("prove", Icon.CHECK));
    }
    frame.fill(
        SwatchPalette.create(game, desk, map::requestFocus),
        middle,
        Widgets.styled(new Scroller(details), "side-panel", "right-panel"),
        actions);
    trials.proving().status().subscribe(map::showProof);
  }

  public Draft<TileLevel> draft() {
    return draft;
  }

  public Desk desk() {
    return desk;
  }

  public MapView map() {
    return map;
  }

  @Override
  public Region node() {
    return frame.node();
  }

  @Override
  public void shown() {
    trials.proving().resume();
    map.requestFocus();
  }

  @Override
  public void frame(double seconds) {
    frame.frame(seconds);
    inspector.frame();
    overview.frame();
    map.frame(seconds);
  }

  @Override
  public void back() {
    if (!map.isFocused()) {
      inspector.dropTyping();
      map.requestFocus();
    } else if (!map.cancelGesture()) {
      desk.selection().set(Selection.NONE);
    }
  }

  @Override
  public void beforeClosing(Runnable close) {
    frame.beforeClosing(close);
  }

  @Override
  public void close() {
    trials.close();
    frame.close();
  }

  /** From a menu there is no cursor on the map, so the middle of the view stands for it. */
  private Optional<TileLevel> startingAtCursor() {
    Cell cell =
        map.pointedAt()
            .getValue()
            .orElse(desk.level().bounds().nearest(map.camera().view().getValue().middle()));
    return game.format().startingAt(desk.level(), cell);
  }

  /** With no spot to go to, a tile that is missing is put in the user's hand. */
  private void goTo(Finding finding) {
    Cell spot = finding.spot();
    if (spot != null) {
      map.goTo(desk.level().bounds().nearest(spot));
      desk.use(Tool.SELECT);
      desk.entitiesShown().set(true);
      desk.selection().set(desk.entityAbout(spot).map(Selection::of).orElse(Selection.NONE));
    } else {
      desk.tiles()
          .filter(tile -> finding.key().equals("no_" + tile.id()))
          .findFirst()
          .ifPresent(desk::choose);
    }
    map.requestFocus();
  }

  private ProblemList.Item problemOf(Finding finding) {
    String text = words.get("finding." + finding.key(), finding.arguments().toArray());
    return new ProblemList.Item(finding.fatal(), text, () -> goTo(finding));
  }

  private String explainFailure(Verdict verdict) {
    return words.get("proof.shaded", Coverage.of(desk, verdict.reached()).missed().size());
  }
}
