sumi_part(mesh)
sumi_part(model FOLDER model PACKAGES assimp)
