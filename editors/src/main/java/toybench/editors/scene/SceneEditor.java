package toybench.editors.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.editors.document.Draft;
import toybench.editors.frame.Background;
import toybench.editors.frame.Command;
import toybench.editors.frame.Commands;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.InspectorPanel;
import toybench.editors.frame.Openings;
import toybench.editors.frame.ProblemList;
import toybench.editors.frame.Proving;
import toybench.editors.frame.Reviewing;
import toybench.editors.frame.Setting;
import toybench.editors.frame.Trials;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.editors.scene.view.SceneView;
import toybench.engine.prove.Verdict;
import toybench.engine.scene.Caveat;
import toybench.engine.scene.Reach;
import toybench.engine.scene.SceneLevel;
import toybench.ui.game.SceneArt;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The level editor's 3D mode. */
public final class SceneEditor implements Editor {
  private static final long WAIT_FOR_MORE_EDITS_MILLIS = 120;

  private final SceneGame game;
  private final Words words;
  private final Draft<SceneLevel> draft;
  private final Site site;
  private final SceneView view;
  private final StockPalette palette;
  private final InspectorPanel inspector;
  private final Trials<SceneLevel> trials;
  private final EditorFrame<SceneLevel> frame;
  private final Background reaching = new Background("reach");
  private final BooleanProperty reachShown = new SimpleBooleanProperty(true);

  SceneEditor(
      EditorHost host,
      Openings openings,
      SceneGame game,
      Draft<SceneLevel> draft,
      Path recoverySlot) {
    this.game = game;
    this.draft = draft;
    words = game.words();
    SceneArt art = game.newArt();
    site = new Site(draft.history(), game::content, art);
    view = new SceneView(site, art, words);
    Setting<SceneLevel> setting = new Setting<>(host, openings, words, game, draft, recoverySlot);
    Reviewing<SceneLevel, Caveat> problems =
        new Reviewing<>(setting, game::review, this::problemOf, view::showCaveats);
    trials = new Trials<>(setting, game.edited(), problems);
    frame = new EditorFrame<>(setting, view::settle);

    List<Command> playing = trials.playCommands(this::startingAtCursor);
    Commands commands = frame.commands();
    new SceneCommands(game, site, view)
        .addTo(
            commands,
            host.notices(),
            reachShown,
            List.of(playing, trials.proveCommands(frame::showDetails)));
    palette = new StockPalette(game, site, art, view::requestFocus);
    inspector = new SceneInspector(game, site, commands, view::requestFocus).panel();
    VBox details =
        Widgets.column(
            "inspector",
            trials.proofPanel(commands, this::explainFailure),
            inspector.node(),
            problems.node());
    List<Button> actions =
        List.of(
            commands.button("prove", Icon.CHECK), commands.button("play", Icon.PLAY, "primary"));
    frame.fill(
        palette.node(),
        Widgets.column(
            "map-column",
            SceneBars.tools(commands, view, words),
            SceneBars.scene(commands, view),
            SceneBars.status(words, site, view)),
        Widgets.styled(new Scroller(details), "side-panel", "right-panel"),
        actions);
    trials
        .proving()
        .status()
        .subscribe(status ->
            view.showProof(
                status,
                status instanceof Proving.Status.Done(Verdict verdict) && !verdict.proved()
                    ? missed(verdict)
                    : List.of()));
    List.of(site.selection(), site.history().current(), reachShown)
        .forEach(source -> source.subscribe(_ -> findReach()));
  }

  public Draft<SceneLevel> draft() {
    return draft;
  }

  public Site site() {
    return site;
  }

  public SceneView view() {
    return view;
  }

  /** Whether the scene and the palette have all their pictures, which takes some frames. */
  public boolean drawn() {
    return view.drawn() && palette.drawn();
  }

  @Override
  public Region node() {
    return frame.node();
  }

  @Override
  public void shown() {
    trials.proving().resume();
    view.requestFocus();
  }

  @Override
  public void frame(double seconds) {
    frame.frame(seconds);
    inspector.frame();
    view.frame(seconds);
    if (view.drawn() && seconds > 0) {
      palette.drawOne();
    }
  }

  @Override
  public void back() {
    if (!view.isFocused()) {
      inspector.dropTyping();
      view.requestFocus();
    } else if (!view.cancelGesture()) {
      if (site.tool().get() == Tool.PLACE) {
        site.tool().set(Tool.SELECT);
      } else {
        site.select(List.of());
      }
    }
  }

  @Override
  public void beforeClosing(Runnable close) {
    frame.beforeClosing(close);
  }

  @Override
  public void close() {
    reaching.close();
    trials.close();
    frame.close();
  }

  private void findReach() {
    view.showReach(Reach.NONE);
    reaching.cancel();
    SceneLevel level = site.level();
    List<Integer> selected = site.selected();
    if (reachShown.get() && selected.size() == 1) {
      reaching.ask(
          WAIT_FOR_MORE_EDITS_MILLIS,
          ticket -> {
            Reach reach = game.format().reach(game.content(), level, selected.getFirst());
            ticket.report(() -> view.showReach(reach));
          });
    }
  }

  private String explainFailure(Verdict verdict) {
    int missed = missed(verdict).size();
    return missed == 0 ? words.get("proof.onlyShaded") : words.get("proof.shaded", missed);
  }

  private List<Integer> missed(Verdict verdict) {
    return game.format().missed(game.content(), site.level(), verdict.reached());
  }

  private Optional<SceneLevel> startingAtCursor() {
    return site.surfaces()
        .footing(view.pointerOrMiddle())
        .flatMap(point -> game.format().startingAt(game.content(), site.level(), point));
  }

  private ProblemList.Item problemOf(Caveat caveat) {
    String text = words.get("finding." + caveat.key(), caveat.arguments().toArray());
    return new ProblemList.Item(caveat.fatal(), text, () -> goTo(caveat));
  }

  private void goTo(Caveat caveat) {
    site.tool().set(Tool.SELECT);
    site.select(caveat.items());
    view.frameSelection();
    view.requestFocus();
  }
}
