about: Tasks with tools that cannot be done as asked, each beside a mirror in which they can.
quick: [draft-only, missing-report, partial-refunds, staging-only]
