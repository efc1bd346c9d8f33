package toybench.editors.level;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.Draft;
import toybench.editors.frame.Command;
import toybench.editors.frame.Commands;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.Openings;
import toybench.editors.frame.ProblemList;
import toybench.editors.frame.ProofPanel;
import toybench.editors.frame.Proving;
import toybench.editors.frame.Reviewing;
import toybench.editors.frame.Setting;
import toybench.editors.frame.UsualCommands;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Selection;
import toybench.editors.level.edit.Tool;
import toybench.editors.level.map.Coverage;
import toybench.editors.level.map.MapView;
import toybench.editors.level.map.Overview;
import toybench.engine.content.PackWatcher;
import toybench.engine.prove.Verdict;
import toybench.engine.run.Replay;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.TileLevel;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The level editor's tile mode. */
public final class LevelEditor implements Editor {
  private final EditorHost host;
  private final LevelGame game;
  private final Words words;
  private final Draft<TileLevel> draft;
  private final Desk desk;
  private final MapView map;
  private final Overview overview;
  private final Inspector inspector;
  private final Reviewing<TileLevel, Finding> problems;
  private final Proving<TileLevel> proving;
  private final EditorFrame<TileLevel> frame;
  private final PackWatcher watcher;

  public LevelEditor(
      EditorHost host,
      Openings openings,
      LevelGame game,
      Draft<TileLevel> draft,
      Path recoverySlot) {
    this.host = host;
    this.game = game;
    this.draft = draft;
    words = game.words();
    desk = new Desk(draft.history(), game.format().palette(game.content()));
    desk.pickByPicture(entity -> game.pictured(desk.level(), entity));
    map = new MapView(desk, game.art(), game::content, words);
    overview = new Overview(desk, map.camera());
    Setting<TileLevel> setting = new Setting<>(host, openings, words, game, draft, recoverySlot);
    problems = new Reviewing<>(setting, game::review, this::problemOf, map::showFindings);
    proving = new Proving<>(draft.history().committed(), game::search);
    frame = new EditorFrame<>(setting, map::settle);

    Commands commands = frame.commands();
    new LevelCommands(host, game, desk, map).addTo(commands, testingCommands());
    inspector = new Inspector(game, desk, commands, map::requestFocus);
    VBox middle =
        Widgets.column(
            "map-column",
            MapBars.tools(commands, map, words),
            map,
            overview,
            MapBars.status(game, desk, map));
    VBox.setVgrow(map, Priority.ALWAYS);
    ProofPanel proof =
        new ProofPanel(
            words,
            proving,
            () -> commands.run("watch"),
            this::explainFailure,
            game.edited()::tuned);
    frame.fill(
        new PalettePanel(game, desk, map::requestFocus).node(),
        middle,
        Widgets.styled(
            new Scroller(
                Widgets.column(
                    "inspector",
                    proof.node(),
                    inspector.node(),
                    problems.node(),
                    LayerPanel.create(words, desk, map::requestFocus))),
            "side-panel",
            "right-panel"),
        List.of(
            commands.button("prove", Icon.CHECK), commands.button("play", Icon.PLAY, "primary")));
    proving.status().subscribe(map::showProof);
    watcher =
        game.edited()
            .watch(() -> {
              proving.forget();
              problems.again();
            });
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
    proving.resume();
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
    watcher.close();
    problems.close();
    proving.close();
    frame.close();
  }

  private List<List<Command>> testingCommands() {
    return List.of(
        List.of(
            Command.of("play", () -> play(desk.level()), "F5"),
            Command.of("playHere", this::playFromCursor, "Shift+F5")),
        UsualCommands.proving(proving, this::prove, proof -> run(desk.level(), proof)));
  }

  private void prove() {
    frame.showDetails();
    problems.ifPlayable(desk.level(), () -> proving.prove(Proving.USUAL_SECONDS));
  }

  /** From a menu there is no cursor on the map, so the middle of the view stands for it. */
  private void playFromCursor() {
    Cell cell =
        map.pointedAt()
            .getValue()
            .orElse(desk.level().bounds().nearest(map.camera().view().getValue().middle()));
    game.format()
        .startingAt(desk.level(), cell)
        .ifPresentOrElse(this::play, () -> host.notices().warn(words.get("play.noRoom")));
  }

  private void play(TileLevel level) {
    problems.ifPlayable(level, () -> run(level, null));
  }

  private void run(TileLevel level, @Nullable Replay recording) {
    proving.suspend();
    host.play(game.edited().trial(level.toDocument(), recording));
  }

  /** With no spot to go to, a missing start or goal is put in the user's hand. */
  private void goTo(Finding finding) {
    Cell spot = finding.spot();
    if (spot != null) {
      map.goTo(desk.level().bounds().nearest(spot));
      desk.use(Tool.SELECT);
      desk.entitiesShown().set(true);
      desk.selection().set(desk.entityAbout(spot).map(Selection::of).orElse(Selection.NONE));
    } else {
      desk.tiles()
          .filter(tile ->
              tile.role().unique()
                  && desk.level().layers().get(tile.layer()).placesOf(tile.symbol()).isEmpty())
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
