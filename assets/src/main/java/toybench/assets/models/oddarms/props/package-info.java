/** The models of the things on the workbench. */
package toybench.assets.models.oddarms.props;
