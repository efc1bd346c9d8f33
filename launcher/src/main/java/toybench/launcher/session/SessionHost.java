package toybench.launcher.session;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.stage.Window;
import toybench.engine.content.Pack;
import toybench.engine.run.Playback;
import toybench.launcher.settings.KeysDialog;
import toybench.launcher.settings.SettingsDialog;
import toybench.launcher.share.RunSharing;
import toybench.launcher.studio.Studio;
import toybench.launcher.usage.Usage;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.hud.ActionState;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.CommonAction;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;
import toybench.ui.input.Keymap;
import toybench.ui.sound.Mixer;
import toybench.ui.sound.SoundId;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;

/** The services that a game's view gets from the shell. */
final class SessionHost implements GameHost, AutoCloseable {
  private final Studio studio;
  private final GameSession<?> session;
  private final String gameId;
  private final Words words;
  private final Keymap defaultKeys;
  private final Controls controls;
  private final List<ActionState> actions;
  private final Jukebox jukebox;
  private final RunSharing sharing;

  SessionHost(
      Studio studio, GameFront<?> front, GameSession<?> session, Playback<?> playback, Pack pack) {
    this.studio = studio;
    this.session = session;
    gameId = front.game().id();
    words = studio.words().with(front.words());
    Stream<ActionBinding> common =
        ActionBinding.COMMON.stream()
            .filter(binding -> front.steered() || binding.action() == CommonAction.PAUSE);
    defaultKeys = new Keymap(Stream.concat(common, front.bindings().stream()).toList());
    controls = new Controls(defaultKeys.withStored(studio.preferences().keys(gameId)).bindings());
    actions =
        front.onScreenButtons().stream().map(button -> new ActionState(button, words)).toList();
    jukebox = new Jukebox(studio, pack);
    sharing = new RunSharing(studio, playback, pack.builtIn());
  }

  List<ActionState> actions() {
    return actions;
  }

  Jukebox jukebox() {
    return jukebox;
  }

  @Override
  public Words words() {
    return words;
  }

  @Override
  public Mixer mixer() {
    return studio.mixer();
  }

  @Override
  public Comfort comfort() {
    return studio.preferences();
  }

  @Override
  public Controls controls() {
    return controls;
  }

  @Override
  public ActionState action(Enum<?> button) {
    return actions.stream()
        .filter(state -> state.action().equals(button))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public boolean touchControlsShown() {
    boolean touched = controls.device().get() == Device.TOUCH;
    return session.front().steered()
        && !session.front().playedByPointing()
        && studio.preferences().touchControls().get().isOn(touched)
        && !session.playback().watching();
  }

  @Override
  public Notices notices() {
    return studio.notices();
  }

  @Override
  public GameFlow flow() {
    return session;
  }

  @Override
  public RunSharing sharing() {
    return sharing;
  }

  @Override
  public void playMusic(SoundId track) {
    jukebox.play(track);
  }

  @Override
  public void stopMusic() {
    jukebox.stop();
  }

  @Override
  public void rumble(double strength, double seconds) {
    boolean padInHand = controls.device().get() == Device.GAMEPAD && !session.playback().watching();
    if (padInHand && studio.preferences().rumble().get()) {
      studio.outside().rumble().rumble(strength, seconds);
    }
  }

  @Override
  public void note(Record event) {
    studio.usage().note(event, gameId);
  }

  @Override
  public void openSettings() {
    Runnable openKeys =
        () ->
            new KeysDialog(
                    controls,
                    defaultKeys,
                    words,
                    studio.dialogs(),
                    keymap ->
                        studio.preferences().rememberKeys(gameId, keymap.storedOver(defaultKeys)))
                .open();
    note(new Usage.ScreenView("settings"));
    new SettingsDialog(studio.preferences(), words).open(studio.dialogs(), openKeys);
  }

  @Override
  public void openWebPage(URI page) {
    session.pause();
    studio.showPage(page);
  }

  @Override
  public Dialogs dialogs() {
    return studio.dialogs();
  }

  @Override
  public void pause() {
    session.pause();
  }

  @Override
  public Path dataFolder() {
    return studio.home().gameData(gameId);
  }

  @Override
  public Optional<Path> chooseFileToOpen(String description, String extension) {
    Window owner = session.node().getScene().getWindow();
    return studio.outside().desktop().chooseOpenFile(owner, description, extension);
  }

  @Override
  public void export(String name, String extension, byte[] bytes) {
    sharing.export(name, extension, bytes);
  }

  @Override
  public Property<Language> language() {
    return studio.preferences().language();
  }

  @Override
  public BooleanProperty muted() {
    return studio.preferences().muted();
  }

  @Override
  public void toggleFullScreen() {
    BooleanProperty fullScreen = studio.preferences().fullScreen();
    fullScreen.set(!fullScreen.get());
  }

  @Override
  public void offerFocus(Node menu) {
    if (!session.tunerHasFocus() && !studio.dialogs().showing().get()) {
      Dialogs.focusFirst(menu);
    }
  }

  @Override
  public void close() {
    sharing.close();
    jukebox.close();
  }
}
