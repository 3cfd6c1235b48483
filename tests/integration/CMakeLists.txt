# The library as others meet it: in builds and packages, and through its manual. The folders engines, playground,
# portability and web need more packages, and each has a script `run`.
foreach(folder packaging headers manual porting recipes snippets)
  add_subdirectory(${folder})
endforeach()
