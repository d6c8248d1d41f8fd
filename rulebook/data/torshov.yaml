id: torshov
name: Torshov
description: Third Season rules, with home grounds to build and a handicap that evens out coaches.
extends: bb2025

grounds: {enabled: true}
handicap: {enabled: true}
