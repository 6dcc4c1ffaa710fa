# Views and item models only; nothing here explores.
