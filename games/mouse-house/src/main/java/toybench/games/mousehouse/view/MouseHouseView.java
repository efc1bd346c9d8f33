package toybench.games.mousehouse.view;

import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.view.world.World;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunResult;

/** The room, under the title, the HUD or the result. */
final class MouseHouseView implements GameView<Race> {
  private final World world;
  private final SoundCues sounds;
  private @Nullable Race race;

  MouseHouseView(GameHost host) {
    world = new World(host);
    sounds = new SoundCues(host);
  }

  @Override
  public Region node() {
    return world.node();
  }

  @Override
  public void show(Content content, Race state) {
    world.show(state);
    race = state;
  }

  @Override
  public void enterTitle() {
    world.enterTitle();
    sounds.enterTitle();
  }

  @Override
  public void enterPlay() {
    world.enterPlay();
    sounds.enterPlay();
  }

  @Override
  public void enterResult(RunResult result) {
    world.enterResult();
    if (race != null) {
      sounds.enterResult(race);
    }
  }

  @Override
  public void onTick(Race state) {
    world.onTick(state);
    sounds.onTick(state);
  }

  @Override
  public void draw(Race state, double betweenTicks, double seconds) {
    world.draw(state, betweenTicks, seconds);
    sounds.advance(seconds);
  }

  @Override
  public InputFrame interpret(InputFrame input) {
    return new InputFrame(
        world.toRoom(input.move()), input.look(), input.pointer(), input.buttons());
  }

  @Override
  public boolean loading() {
    return world.loading();
  }

  @Override
  public void setShowColliders(boolean shown) {
    world.setShowColliders(shown);
  }

  @Override
  public void close() {
    world.close();
    sounds.close();
  }
}
