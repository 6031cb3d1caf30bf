"""Pin Shi (拼十, Niu Niu)."""
