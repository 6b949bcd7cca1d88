"""What every session needs: calls, handles, modes, and tensor data in and out."""
