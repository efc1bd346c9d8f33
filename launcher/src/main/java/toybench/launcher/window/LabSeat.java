package toybench.launcher.window;

import java.util.List;
import toybench.editors.lab.LabHost;
import toybench.editors.lab.LabScreen;
import toybench.engine.content.LiveContent;
import toybench.engine.sim.RunSetup;
import toybench.launcher.studio.Studio;
import toybench.ui.game.GameFront;

/** Opens the Balance lab, from the launcher or from a game's tuner. */
final class LabSeat {
  private final Shell shell;
  private final EditorSeat editors;
  private final LabHost host;

  LabSeat(Shell shell, Studio studio, EditorSeat editors, List<GameFront<?>> fronts) {
    this.shell = shell;
    this.editors = editors;
    host =
        new LabHost(
            editors, fronts, studio::usersContent, studio.home()::presets, shell::watchOverEditor);
  }

  void open() {
    editors.slowly(() -> editors.show(() -> new LabScreen(host)));
  }

  /** The tuner's changes go along undecided, so the lab is the one to ask about them. */
  void open(GameFront<?> front, LiveContent content, RunSetup played) {
    LabScreen lab = new LabScreen(host, front, content, played);
    shell.closeSession();
    editors.show(() -> lab);
  }
}
