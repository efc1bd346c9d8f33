package toybench.launcher.studio;

import toybench.ui.input.Rumble;
import toybench.ui.sound.Mixer;

/**
 * What a shell reaches beyond its scene.
 *
 * @param attended false for a shell that only draws pictures, which leaves no trace in the user's
 *     data
 */
public record Outside(Mixer mixer, Desktop desktop, Rumble rumble, boolean attended) {}
