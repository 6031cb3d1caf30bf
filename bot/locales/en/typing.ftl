no-unreadable = I can't read “{ $piece }” as cards. Try { $examples }.
no-cards = Name your cards, such as { $examples }.
no-not-held = You don't hold “{ $piece }”.
no-repeated = You don't hold another “{ $piece }”.
