spiralling_expenses: {enabled: false, start: 1750000, step: 150000, per_step: 10000}
