from scorekeeper.web.app import RESOURCES


def test_each_template_folder_has_the_name_of_its_blueprint(app):
    folders = {path.name for path in (RESOURCES / "templates").iterdir() if path.is_dir()}
    assert len(folders) > 10
    assert folders - set(app.blueprints) == set()
